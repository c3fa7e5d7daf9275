import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rollbook.settings")
django_application = get_asgi_application()

# These need the models loaded.
from bridges.commands.asgi import with_discord_deadline  # noqa: E402
from rollbook.serving.body_limits import with_body_limits  # noqa: E402
from rollbook.serving.charsets import with_plain_charsets  # noqa: E402
from rollbook.serving.full_disk import with_full_disk_answered  # noqa: E402
from rollbook.serving.queueing import with_queueing  # noqa: E402
from rolls.live.asgi import with_streams  # noqa: E402

application = with_discord_deadline(
    with_streams(
        with_body_limits(
            with_full_disk_answered(with_plain_charsets(with_queueing(django_application)))
        )
    )
)
