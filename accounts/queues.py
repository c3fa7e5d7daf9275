"""The queues in which a worker's requests wait for their turn. All of this runs in the event loop.

A request waits first behind its sender's other requests, then behind its campaign's, and only
then behind everyone's. So however much one member or one table asks for, a bystander finds a short
line.
"""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass
from weakref import WeakValueDictionary

PATIENCE_SECONDS = 120  # Enough for a full campaign to open its table at once on a slow machine.


class BusyError(Exception):
    """A line is full, or the wait was too long."""


@dataclass(frozen=True, eq=False)
class Queue:
    """How many turns it gives at once, and how many requests may wait for each of them."""

    for_a_sender: int
    for_a_campaign: int
    in_all: int
    waiting_for_each: int


# Together these stay below the size of the pool, so a request never waits for a connection.
REQUESTS = Queue(for_a_sender=2, for_a_campaign=4, in_all=8, waiting_for_each=128)
DOWNLOAD_BATCHES = Queue(for_a_sender=1, for_a_campaign=1, in_all=2, waiting_for_each=32)
# One at a time, because it may need hundreds of megabytes. Each that waits may hold an upload.
SLOW_WORK = Queue(for_a_sender=1, for_a_campaign=1, in_all=1, waiting_for_each=32)
ARCHIVES = Queue(for_a_sender=1, for_a_campaign=1, in_all=2, waiting_for_each=32)


class Line(asyncio.Semaphore):
    def __init__(self, turns: int, waiting_for_each: int) -> None:
        super().__init__(turns)
        self.room = turns * waiting_for_each

    async def join(self, *, is_patient: bool) -> None:
        if self.room <= 0 and not is_patient:
            raise BusyError
        self.room -= 1
        try:
            await self.acquire()
        finally:
            self.room += 1


# A line lasts for as long as someone is in it.
_lines: WeakValueDictionary[Hashable, Line] = WeakValueDictionary()


class Place:
    """One request's turns."""

    def __init__(self, sender: Hashable, campaign: Hashable | None) -> None:
        self.sender, self.campaign = sender, campaign
        self.turns: dict[Queue, list[Line]] = {}

    async def take(self, queue: Queue, *, is_patient: bool = False) -> None:
        """Work that has begun is patient: it cannot be refused, and waits as long as it must."""
        self.turns[queue] = []
        try:
            async with asyncio.timeout(None if is_patient else PATIENCE_SECONDS):
                for line in self._lines_of(queue):
                    await line.join(is_patient=is_patient)
                    self.turns[queue].append(line)
        except BaseException as error:
            await self.give_back(queue)
            if isinstance(error, TimeoutError):
                raise BusyError from None
            raise

    async def give_back(self, *queues: Queue) -> None:
        for queue in queues:
            for line in self.turns.pop(queue, []):
                line.release()

    def _lines_of(self, queue: Queue) -> list[Line]:
        shares = {
            ("sender", self.sender): queue.for_a_sender,
            ("campaign", self.campaign or self.sender): queue.for_a_campaign,
            ("all", None): queue.in_all,
        }
        return [
            _lines.setdefault((queue, whose), Line(turns, queue.waiting_for_each))
            for whose, turns in shares.items()
        ]
