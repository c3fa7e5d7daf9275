"""The pool is small and requests depend on it, so nothing slow may keep one of its connections."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections


def release_connection() -> None:
    """Back to the pool, unless a transaction needs it. The next query takes one again."""
    if not connection.in_atomic_block:
        connection.close()


@contextmanager
def own_connection() -> Iterator[None]:
    """For a long transaction. In the block, this thread's queries bypass the pool."""
    pooled = connections[DEFAULT_DB_ALIAS]
    if pooled.in_atomic_block:  # Another connection would not see what this one has written.
        yield
        return
    pooled.close()
    with closing(pooled.copy()) as own:
        own.settings_dict["OPTIONS"].pop("pool", None)
        connections[DEFAULT_DB_ALIAS] = own
        try:
            yield
        finally:
            connections[DEFAULT_DB_ALIAS] = pooled
