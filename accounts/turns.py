"""How a view makes way for other requests. A command or a job has no turns, and just goes ahead."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar

from asgiref.sync import async_to_sync
from django.db import connection

from accounts.connections import release_connection
from accounts.queues import REQUESTS, SLOW_WORK, Place, Queue

# Where a wrapper that knows better who the sender is leaves their place, in the ASGI scope.
PLACE = "rollbook.place"

current_place: ContextVar[Place | None] = ContextVar("current_place", default=None)


@contextmanager
def standing_by() -> Iterator[None]:
    """Give up the request's turn and its connection, to wait for a task or another server.

    A transaction can give up neither, so keep this and `slow_work` out of them.
    """
    release_connection()
    place = current_place.get()
    had_turn = place and REQUESTS in place.turns and not connection.in_atomic_block
    if place and had_turn:
        async_to_sync(place.give_back)(REQUESTS)
    try:
        yield
    finally:
        release_connection()
        if place and had_turn:
            async_to_sync(place.take)(REQUESTS, is_patient=True)


@contextmanager
def slow_work(queue: Queue = SLOW_WORK) -> Iterator[None]:
    """For Python that may run for long, such as decoding a picture. Raises `BusyError`."""
    place = current_place.get()
    with standing_by():
        if not place or queue in place.turns:
            yield
            return
        async_to_sync(place.take)(queue)
        try:
            yield
        finally:
            async_to_sync(place.give_back)(queue)


def reserve_turn(queue: Queue) -> None:
    """Take a turn for the response's `turn_in`, while a refusal can still be a 503."""
    if place := current_place.get():
        with standing_by():
            async_to_sync(place.take)(queue)


@asynccontextmanager
async def turn_in(queue: Queue) -> AsyncIterator[None]:
    """For the work of a response that is already under way."""
    if not (place := current_place.get()):
        yield
        return
    if queue not in place.turns:
        await place.take(queue, is_patient=True)
    try:
        yield
    finally:
        await place.give_back(queue)
