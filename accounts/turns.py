"""How a request makes way for others. `rollbook.serving.queueing` gives out the turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def slow_work() -> Iterator[None]:
    """For Python that may run for long, such as decoding a picture. Keep it out of transactions."""
    release_connection()
    yield


@contextmanager
def standing_by() -> Iterator[None]:
    """For waiting on something else, such as a task or another server."""
    release_connection()
    yield


def release_connection() -> None:
    """Back to the pool. The next query takes one again."""
    if not connection.in_atomic_block:
        connection.close()
