"""Static files, gathered from the installed packages at each start."""

from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

# Shipped by libraries, large, and loaded by no page.
UNUSED = ["*.map", "redoc", "rest_framework", "htmx-4*", "htmax-4*"]
CSS_URL = r"""(?P<matched>url\(['"]?\s*(?P<url>.*?)["']?\))"""


class Storage(CompressedManifestStaticFilesStorage):
    """Names each file after its content, so that browsers may keep it and never go stale."""

    # Django's own patterns also follow links to source maps, which are left out.
    patterns = (("*.css", (CSS_URL,)),)


def collect_static_files() -> None:
    call_command(
        "collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED, verbosity=0
    )
