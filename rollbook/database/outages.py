from django import db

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
