"""Connections outside Django's pool, for checks and locks."""

from enum import IntEnum

import psycopg
from psycopg.rows import TupleRow

from rollbook.database.address import database_url, is_embedded
from rollbook.errors import HostingError

OLDEST_VERSION = 15


class AdvisoryLock(IntEnum):
    SCHEMA = 0x526F6C6C_0001
    PERIODIC_WORK = 0x526F6C6C_0002


def connect() -> psycopg.Connection[TupleRow]:
    url = database_url()
    malformed = "DATABASE_URL must look like postgresql://user:password@host:5432/database."
    if not url.startswith(("postgres://", "postgresql://")):
        raise HostingError(malformed)
    try:
        return psycopg.connect(url, autocommit=True, connect_timeout=3, tcp_user_timeout=10_000)
    except psycopg.ProgrammingError:
        raise HostingError(malformed) from None  # The driver's message may quote the password.
    except psycopg.OperationalError as error:
        which = "the embedded database" if is_embedded() else "the database at DATABASE_URL"
        cause = str(error).partition("\n")[0]
        raise HostingError(f"Cannot reach {which}: {cause}") from error


def try_lock(holder: psycopg.Connection[TupleRow], lock: AdvisoryLock) -> bool:
    return holder.execute("SELECT pg_try_advisory_lock(%s)", [lock.value]).fetchone() == (True,)


def check_server() -> None:
    with connect() as connection:
        version = connection.info.server_version // 10_000
        encoding = connection.info.parameter_status("server_encoding")
    if version < OLDEST_VERSION:
        raise HostingError(
            f"DATABASE_URL names PostgreSQL {version}; Rollbook needs {OLDEST_VERSION} or newer."
        )
    if encoding != "UTF8":
        raise HostingError(f"The database's encoding is {encoding}; Rollbook needs UTF8.")
