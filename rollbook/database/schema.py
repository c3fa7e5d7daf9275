"""Bringing the database up to this release, and never meddling with a later one's."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from accounts.locks import AdvisoryLock, is_taken
from rollbook.database.address import is_embedded
from rollbook.database.backups import Occasion, backup_make
from rollbook.database.connecting import connect
from rollbook.errors import HostingError
from rollbook.folders import DataFolder

# A migration names `gin_trgm_ops` without a schema, and a host may keep extensions apart.
REACH_TRIGRAMS = """SELECT set_config(
        'search_path', current_setting('search_path') || ', ' || extnamespace::regnamespace, false
    ) FROM pg_extension WHERE extname = 'pg_trgm'"""


def migrate(*, to_serve: bool = False) -> None:
    """A site that is starting may be about to replace the one that runs. No other command is."""
    with schema_lock():
        executor = MigrationExecutor(connection)
        refuse_newer(executor.loader.applied_migrations, what="This database")
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if not to_serve and is_taken(AdvisoryLock.PERIODIC_WORK):
            raise HostingError(
                "An earlier release of Rollbook is still running on this database, and upgrading "
                "it now would break that site. Restart the site, then run this again."
            )
        prepare_to_migrate()
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            cause = str(error).partition("\n")[0]
            raise HostingError(f"Could not bring the database up to date: {cause}") from error


@contextmanager
def schema_lock() -> Iterator[None]:
    """Keeps two sites that start together from both applying the same migration."""
    with connect() as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [AdvisoryLock.SCHEMA.value])
        yield


def applied_migrations() -> set[tuple[str, str]]:
    return set(MigrationRecorder(connection).applied_migrations())


def refuse_newer(applied: Iterable[tuple[str, str]], *, what: str) -> None:
    on_disk = MigrationLoader(None).disk_migrations
    squashed = {key for migration in on_disk.values() for key in migration.replaces}
    if unknown := sorted(set(applied) - set(on_disk) - squashed):
        raise HostingError(
            f"{what} was written by a newer release of Rollbook: it has the migration "
            f"{'.'.join(unknown[0])}, which this release lacks. Upgrade Rollbook, "
            "or restore a backup from before the upgrade."
        )


def prepare_to_migrate() -> None:
    """Call it under `schema_lock`, and migrate on the same connection."""
    if applied_migrations():
        _back_up()
    with connection.cursor() as cursor:
        cursor.execute(REACH_TRIGRAMS)


def _back_up() -> None:
    try:
        backup = backup_make(DataFolder.from_environment(), Occasion.UPGRADE)
    except (HostingError, OSError) as error:
        if is_embedded():
            raise HostingError(
                f"The database was not upgraded, because it could not be backed up first. {error}"
            ) from error
        # Its host has backups of their own, and may have no pg_dump that would do.
        click.echo(f"Warning: upgrading the database without a backup. {error}", err=True)
    else:
        click.echo(f"Backed the database up before upgrading it: {backup}", err=True)
