import os
import socket
from contextlib import contextmanager

import psycopg
import pytest
from psycopg import sql


def query(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


def contents(url):
    """Every row of every table, as text."""
    tables = query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = sql.SQL("SELECT t::text FROM {} t")
    return {name: sorted(query(url, rows.format(sql.Identifier(name)))) for (name,) in tables}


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
