"""PostgreSQL's advisory locks. One ends with its connection, so a killed process leaves none."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from uuid import UUID

from django import db


class AdvisoryLock(IntEnum):
    SCHEMA = 0x526F6C6C_0001
    PERIODIC_WORK = 0x526F6C6C_0002
    SHORT_TASKS = 0x526F6C6C_0003
    LONG_TASKS = 0x526F6C6C_0004


@contextmanager
def held_if_free(lock: AdvisoryLock) -> Iterator[bool]:
    """Yields whether this thread's connection got the lock. It outlasts transactions."""
    is_held = _ask("pg_try_advisory_lock", lock)
    try:
        yield is_held
    finally:
        if is_held:
            with suppress(db.Error):  # The connection is lost, and the lock with it.
                _ask("pg_advisory_unlock", lock)


def is_taken(lock: AdvisoryLock) -> bool:
    """Asked with a shared lock, so that two who ask at once do not find each other."""
    return not _ask("pg_try_advisory_xact_lock_shared", lock)


def claim(subject: UUID) -> bool:
    """Whether this transaction now has something to itself, among those that ask. No row waits."""
    return _ask("pg_try_advisory_xact_lock", subject.int % 2**63)


def _ask(function: str, lock: int) -> bool:
    with db.connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [int(lock)])
        return bool(cursor.fetchone()[0])
