import os
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import psycopg
import pytest
from psycopg import sql

from rollbook.database.embedded import spawn
from rollbook.database.restoring import dump_load
from tests.support.database import temporary_folder
from tests.support.waiting import wait_for

POSTGRESQL_15 = Path("/usr/lib/postgresql/15/bin")
RELEASED = Path(__file__).parent / "released"
FIRST_RELEASE = RELEASED / "0.1.0.backup"


def query(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


def contents(url, schema="public"):
    """Every row of every table, as text."""
    tables = query(url, "SELECT tablename FROM pg_tables WHERE schemaname = %s", schema)
    rows = sql.SQL("SELECT t::text FROM {} t")
    return {
        name: sorted(query(url, rows.format(sql.Identifier(schema, name)))) for (name,) in tables
    }


def load_first_release(url):
    """Unlike `rollbook restore`, this migrates nothing."""
    with mock.patch.dict(os.environ, DATABASE_URL=url):
        dump_load(FIRST_RELEASE)


def error_line(result):
    """What a failed command said, which must be one line and so no traceback."""
    assert result.returncode == 1, result.stderr
    (line,) = [line for line in result.stderr.splitlines() if not line.startswith("Downloading")]
    return line


@contextmanager
def refusing_port():
    """A port that is ours for the moment, and on which nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def free_port():
    with refusing_port() as port:
        return port


def require(found, what):
    if not found:
        give_up = pytest.fail if os.environ.get("ROLLBOOK_REQUIRE_SERVERS") else pytest.skip
        give_up(f"{what} is not installed")


@contextmanager
def postgresql_15():
    """The URL of an empty database whose owner is no superuser, and the server's socket folder."""
    require((POSTGRESQL_15 / "postgres").exists(), "Debian's PostgreSQL 15")
    with temporary_folder() as folder, (folder / "log").open("wb") as log:
        folder.chmod(0o733)
        cluster, port = folder / "cluster", free_port()
        initdb = [POSTGRESQL_15 / "initdb", cluster, "--no-sync", "-U", "admin", "-E", "UTF8"]
        assert spawn(initdb, log).wait() == 0
        options = ["-D", cluster, "-F", "-h", "127.0.0.1", "-p", str(port), "-k", folder]
        with spawn([POSTGRESQL_15 / "postgres", *options], log) as server:
            try:
                admin = f"postgresql://admin@127.0.0.1:{port}/postgres"
                ready = [POSTGRESQL_15 / "pg_isready", "-q", "-d", admin]
                wait_for(lambda: subprocess.call(ready) == 0, "PostgreSQL 15")
                query(admin, "CREATE USER host")
                query(admin, "CREATE DATABASE games OWNER host")
                url = f"postgresql://host@127.0.0.1:{port}/games"
                yield SimpleNamespace(url=url, port=port, sockets=folder)
            finally:
                server.send_signal(signal.SIGINT)
