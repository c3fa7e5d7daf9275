from pathlib import Path

import click

from rollbook.cli.progress import working
from rollbook.cli.site import data_option
from rollbook.database.dumps import SIGNATURE, dump_write
from rollbook.database.holdings import dump_holdings
from rollbook.database.schema import applied_migrations
from rollbook.errors import HostingError
from rollbook.folders import is_replaceable
from rollbook.startup import opened_site


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, resolve_path=True, path_type=Path))
@data_option
def backup(file: Path) -> None:
    """Write the whole site to FILE. The site may be running."""
    if not is_replaceable(file, SIGNATURE):
        raise HostingError(f"{file} already exists and is not a backup. Choose another name.")
    # No migration first: the moment before an upgrade is when a backup is most wanted.
    with working("Backing up"), opened_site():
        if not applied_migrations():
            raise HostingError("There is no site here to back up. Check --data and DATABASE_URL.")
        dump_write(file)
        holdings = dump_holdings(file)
    click.echo(f"Backed up to {file}\nIt holds {holdings}.")
