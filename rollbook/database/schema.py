"""Bringing the database up to this release."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from rollbook.database.connecting import AdvisoryLock, connect


def migrate() -> None:
    # Two sites that start together must not both apply the same migration.
    with connect() as lock:
        lock.execute("SELECT pg_advisory_lock(%s)", [AdvisoryLock.SCHEMA.value])
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
