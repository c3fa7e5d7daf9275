"""Back a fresh demo up into released/, under this release's version."""

from importlib.metadata import version

from tests.hosting.test_released_backup import RELEASED
from tests.support.database import forget_host_settings
from tests.support.processes import new_site

if __name__ == "__main__":
    forget_host_settings()
    RELEASED.mkdir(exist_ok=True)
    with new_site() as site:
        site.run("demo")
        print(site.run("backup", RELEASED / f"{version('rollbook')}.backup").stdout, end="")
