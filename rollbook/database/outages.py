from django import db
from psycopg_pool import PoolTimeout

from accounts.connections import own_connection

# PostgreSQL's codes for: connection lost, out of disk or memory, shutting down, failing disk,
# and read-only, which is what hosted databases become when they fill up.
OUTAGE_STATES = ("08", "53", "57P", "58", "25006")


def is_outage(error: BaseException) -> bool:
    """Whether the database is away or full, as opposed to objecting to what it was sent."""
    if not isinstance(error, db.Error):
        return False
    if state := getattr(error.__cause__, "sqlstate", None):
        return str(state).startswith(OUTAGE_STATES)
    return isinstance(error, db.OperationalError | db.InterfaceError)


def is_pool_in_use(error: BaseException) -> bool:
    """The pool says the same whether its connections are all taken or cannot be made, so try."""
    if not isinstance(error.__cause__, PoolTimeout):
        return False
    try:
        with own_connection():
            db.connection.ensure_connection()
    except db.Error:
        return False
    return True
