"""Throwaway PostgreSQL servers."""

import os
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rollbook.database.embedded import EmbeddedServer
from rollbook.folders import DataFolder

KEPT_VARIABLES = ("ROLLBOOK_CACHE", "ROLLBOOK_CONDA_CHANNEL", "ROLLBOOK_REQUIRE_", "ROLLBOOK_TEST_")


def forget_host_settings():
    for name in list(os.environ):
        ours = name.startswith("ROLLBOOK_") or name in ("DATABASE_URL", "EMAIL_URL")
        if ours and not name.startswith(KEPT_VARIABLES):
            del os.environ[name]


@contextmanager
def temporary_folder():
    """Unlike pytest's `tmp_path`, a folder that PostgreSQL can reach when root runs the tests."""
    with tempfile.TemporaryDirectory(prefix="rollbook-test-") as name:
        folder = Path(name).resolve()
        folder.chmod(0o711)
        yield folder


@contextmanager
def throwaway_server():
    with temporary_folder() as path:
        folder = DataFolder(path)
        folder.create()
        server = EmbeddedServer(folder, {"fsync": "off", "full_page_writes": "off"})
        with server.running():
            yield server


def django_database_url():
    """The running test's database, for a real site to share. It sees only what is committed."""
    from django.db import connection

    return "postgresql://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**connection.settings_dict)


@contextmanager
def restore_point():
    """Yields a function that puts every row back as it is now, where no rollback could."""
    from django.db import connection, transaction

    tables = connection.introspection.table_names()
    steps = (f"DELETE FROM {name}; INSERT INTO {name} TABLE kept_{name}" for name in tables)
    # As a replica, PostgreSQL runs no trigger, and so neither protects rolls nor checks keys.
    script = "; ".join(["SET LOCAL session_replication_role = replica", *steps])

    def run(sql):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(sql)

    run("; ".join(f"CREATE TEMPORARY TABLE kept_{name} AS TABLE {name}" for name in tables))
    try:
        yield partial(run, script)
    finally:
        run("DISCARD TEMPORARY")
