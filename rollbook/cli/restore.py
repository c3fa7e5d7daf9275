from pathlib import Path

import click
from django.db import connection

from rollbook.cli.site import data_option
from rollbook.database.address import is_embedded
from rollbook.database.backups import Occasion, backup_make
from rollbook.database.connecting import AdvisoryLock, connect, try_lock
from rollbook.database.dumps import dump_load, dump_migrations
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
    migrations = dump_migrations(file)
    with claimed(folder), opened_site():
        refuse_newer(migrations, what=str(file))
        with schema_lock(), connect() as holder:
            # Among the sites that share a database, one always holds this lock.
            if not try_lock(holder, AdvisoryLock.PERIODIC_WORK):
                raise HostingError("A site is running on this database. Stop it first.")
            in_use = bool(connection.introspection.table_names())
            if in_use and not overwrite:
                raise HostingError(
                    "The database is not empty. Add --overwrite to replace everything in it."
                )
            if in_use and is_embedded():
                saved = backup_make(folder, Occasion.RESTORE)
                click.echo(f"What was there before is in {saved}")
            dump_load(file)
        migrate()
    click.echo(f"Restored {file}")
