import os
import platform
import resource
from importlib import import_module

import click
import psutil
from django.db import connection

from benchmarks.database import fresh_copy, seeded_folder
from benchmarks.figures import table
from rollbook.startup import opened_site

# Those that add few rolls come first, so that the sizes stay what the table says.
PARTS = (
    "notation",
    "odds",
    "pages",
    "size",
    "posts",
    "wiki",
    "rolling",
    "rulebooks",
    "scenes",
    "streams",
    "bulk",
    "logs",
    "hardy",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    """Measure the PARTS, or all of them, and print a Markdown table."""
    _forget_the_hosts_site()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    folder = seeded_folder()
    with fresh_copy(folder) as url:
        os.environ.update(DATABASE_URL=url, ROLLBOOK_DATA=str(folder.path))
        with opened_site():
            from benchmarks.floor import Row  # Models load only after django.setup().

            with connection.schema_editor() as editor:
                editor.create_model(Row)
            figures = []
            for part in (each for each in PARTS if each in parts or not parts):
                for figure in import_module(f"benchmarks.parts.{part}").measure():
                    click.echo(figure, err=True)
                    figures.append(figure)
            click.echo(f"\n{_machine()}\n\n{table(figures)}")


def _forget_the_hosts_site() -> None:
    """Whatever the shell has set, nothing here may reach a real site's data."""
    for name in list(os.environ):
        is_a_setting = name.startswith("ROLLBOOK_") or name in ("DATABASE_URL", "EMAIL_URL")
        if is_a_setting and name not in ("ROLLBOOK_CACHE", "ROLLBOOK_CONDA_CHANNEL"):
            del os.environ[name]
    os.environ["ROLLBOOK_ROLLS_PER_MINUTE"] = os.environ["ROLLBOOK_POSTS_PER_MINUTE"] = "0"


def _machine() -> str:
    connection.ensure_connection()  # A part that made a request in this process has closed it.
    return (
        f"{os.cpu_count()} cores ({platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}, "
        f"PostgreSQL {connection.connection.info.parameter_status('server_version')}."
    )


main()
