"""Connections outside Django's pool, for checks and locks."""

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.rows import TupleRow

from accounts.locks import AdvisoryLock
from rollbook.database.address import TIMEOUTS, database_url, is_embedded, url_parameters
from rollbook.errors import HostingError

OLDEST_VERSION = 15


def connect() -> psycopg.Connection[TupleRow]:
    parameters = TIMEOUTS | url_parameters(database_url())
    try:
        return psycopg.connect(make_conninfo("", **parameters), autocommit=True)
    except psycopg.Error as error:
        which = "the embedded database" if is_embedded() else "the database at DATABASE_URL"
        cause = str(error).partition("\n")[0]
        raise HostingError(f"Cannot reach {which}: {cause}") from error


def try_lock(holder: psycopg.Connection[TupleRow], lock: AdvisoryLock) -> bool:
    return holder.execute("SELECT pg_try_advisory_lock(%s)", [lock.value]).fetchone() == (True,)


def check_server() -> None:
    with connect() as connection:
        version = connection.info.server_version // 10_000
        encoding = connection.info.parameter_status("server_encoding")
        has_schema = connection.execute("SELECT WHERE current_schema IS NOT NULL").rowcount
    if version < OLDEST_VERSION:
        raise HostingError(
            f"DATABASE_URL names PostgreSQL {version}; Rollbook needs {OLDEST_VERSION} or newer."
        )
    if encoding != "UTF8":
        raise HostingError(f"The database's encoding is {encoding}; Rollbook needs UTF8.")
    if not has_schema:
        raise HostingError("The database's search_path names no schema that Rollbook may use.")
