from pathlib import Path

import click
from django.db import connection

from accounts.locks import AdvisoryLock
from rollbook.cli.progress import working
from rollbook.cli.site import data_option
from rollbook.database.address import is_embedded
from rollbook.database.backups import Occasion, backup_make
from rollbook.database.connecting import connect, try_lock
from rollbook.database.holdings import dump_holdings, dump_migrations
from rollbook.database.restoring import dump_load
from rollbook.database.schema import migrate, refuse_newer, schema_lock
from rollbook.errors import HostingError
from rollbook.folders import DataFolder
from rollbook.startup import claimed, opened_site


@click.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--overwrite", is_flag=True, help="Replace whatever the database holds now.")
@data_option
def restore(file: Path, overwrite: bool) -> None:
    """Fill an empty data folder, or the database at DATABASE_URL, from the backup FILE."""
    folder = DataFolder.from_environment()
    with working("Reading the backup"):
        migrations, holdings = dump_migrations(file), dump_holdings(file)
    with claimed(folder), opened_site():
        refuse_newer(migrations, what=str(file))
        with schema_lock(), connect() as holder:
            # Among the sites that share a database, one always holds this lock.
            if not try_lock(holder, AdvisoryLock.PERIODIC_WORK):
                raise HostingError("A site is running on this database. Stop it first.")
            in_use = bool(connection.introspection.table_names())
            if in_use and not overwrite:
                raise HostingError(
                    f"The database is not empty. The backup holds {holdings}. "
                    "Add --overwrite to replace everything in the database with that."
                )
            if in_use and is_embedded():
                with working("Keeping what is there now"):
                    saved = backup_make(folder, Occasion.RESTORE)
                click.echo(f"What was there before is in {saved}")
            with working("Restoring"):
                dump_load(file)
        with working("Bringing it up to date"):
            migrate()
    click.echo(f"Restored {file}\nIt holds {holdings}.")
