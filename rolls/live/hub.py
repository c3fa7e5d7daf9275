"""This process's open streams, fed by one connection that listens to PostgreSQL."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from uuid import UUID

import psycopg
from django.db import DatabaseError, connection

from accounts.notifications import ACCESS_CHANNEL
from campaigns import limits
from campaigns.models.events import EVENT_CHANNEL
from rolls.live import frames
from rolls.live.delivery import Ticket, deliver

logger = logging.getLogger(__name__)

PING_SECONDS = 15
DELIVERY_THREADS = 4
MOST_UNSENT_BYTES = 4 * 2**20


class Stream:
    """The frames that wait to be sent to one reader."""

    __slots__ = ("closed", "has_news", "ticket", "unsent")

    def __init__(self, ticket: Ticket) -> None:
        self.ticket, self.unsent, self.closed = ticket, b"", False
        self.has_news = asyncio.Event()

    def push(self, data: bytes, *, last: bool = False) -> None:
        if self.closed or not (data or last):
            return
        # A reader who has stopped reading is let go. They can resume from their cursor.
        self.closed = last or len(self.unsent) > MOST_UNSENT_BYTES
        self.unsent += data
        self.has_news.set()

    def close(self) -> None:
        self.push(b"", last=True)

    async def take(self) -> bytes:
        await self.has_news.wait()
        self.has_news.clear()
        data, self.unsent = self.unsent, b""
        return data


class Hub:
    """When it cannot deliver it closes the streams: readers reconnect, and replay the rest."""

    def __init__(self) -> None:
        self._by_campaign: dict[UUID, list[Stream]] = {}
        self._by_user: dict[UUID, list[Stream]] = {}
        # The campaigns being delivered to, and whether each has had news since that began.
        self._delivering: dict[UUID, bool] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None
        self._is_listening = False
        self._threads = ThreadPoolExecutor(DELIVERY_THREADS, thread_name_prefix="delivery")

    @contextmanager
    def subscribed(self, ticket: Ticket) -> Iterator[Stream]:
        stream = Stream(ticket)
        indexes = ((self._by_campaign, ticket.campaign_id), (self._by_user, ticket.user_id))
        for index, key in indexes:
            index.setdefault(key, []).append(stream)
        for oldest in self._by_user[ticket.user_id][: -limits.STREAMS]:
            oldest.push(frames.REPLACED, last=True)
        if self._listener is None or self._listener.done():
            self._listener = self._start(self._listen())
        elif self._is_listening:
            self._wake(ticket.campaign_id)
        try:
            yield stream
        finally:
            for index, key in indexes:
                index[key].remove(stream)
                if not index[key]:
                    del index[key]

    def close_streams(self) -> None:
        """For a worker that is stopping, which would wait for them. Safe from any thread."""
        if (listener := self._listener) and not listener.done():
            listener.get_loop().call_soon_threadsafe(listener.cancel)

    async def _listen(self) -> None:
        try:
            async with await _connect() as database:
                await database.execute(f"LISTEN {EVENT_CHANNEL}; LISTEN {ACCESS_CHANNEL}")
                self._is_listening = True
                for campaign_id in self._by_campaign:
                    self._wake(campaign_id)
                while True:
                    async for notice in database.notifies(timeout=PING_SECONDS):
                        self._hear(notice)
                    await asyncio.wait_for(database.execute("SELECT 1"), PING_SECONDS)
                    for stream in self._streams():
                        stream.push(frames.PING)
        except (psycopg.OperationalError, TimeoutError) as error:
            logger.warning("Live updates lost the database: %s", str(error).partition("\n")[0])
        finally:
            self._is_listening = False
            for stream in self._streams():
                stream.close()

    def _hear(self, notice: psycopg.Notify) -> None:
        """Every table in this process waits on the listener, so no one notice may end it."""
        try:
            self._pass_on(notice.channel, UUID(notice.payload))
        except Exception:
            logger.exception("Live updates skipped %r on %s", notice.payload, notice.channel)

    def _pass_on(self, channel: str, key: UUID) -> None:
        if channel == EVENT_CHANNEL:
            self._wake(key)
            return
        for stream in self._by_user.get(key, []):
            stream.ticket.needs_check = True
            self._wake(stream.ticket.campaign_id)

    def _wake(self, campaign_id: UUID) -> None:
        if campaign_id in self._by_campaign:
            if campaign_id not in self._delivering:
                self._start(self._deliver(campaign_id))
            self._delivering[campaign_id] = True

    async def _deliver(self, campaign_id: UUID) -> None:
        """One of these at a time for a campaign, which keeps its frames in order."""
        loop = asyncio.get_running_loop()
        try:
            while self._delivering[campaign_id] and (streams := self._streams(campaign_id)):
                self._delivering[campaign_id] = False
                tickets = [stream.ticket for stream in streams]
                delivered, has_more = await loop.run_in_executor(self._threads, _read, tickets)
                self._delivering[campaign_id] |= has_more
                for stream in streams:
                    stream.push(delivered[stream.ticket], last=stream.ticket.ended)
        except Exception as error:
            if not isinstance(error, DatabaseError):
                logger.exception("Live updates failed")
            for stream in self._streams(campaign_id):
                stream.close()
        finally:
            del self._delivering[campaign_id]

    def _streams(self, campaign_id: UUID | None = None) -> list[Stream]:
        everyone = self._by_campaign.values()
        groups = [self._by_campaign.get(campaign_id, [])] if campaign_id else everyone
        return [stream for group in groups for stream in group if not stream.closed]

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        # An empty context, or the task would keep the request that happened to start it alive.
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _read(tickets: Sequence[Ticket]) -> tuple[dict[Ticket, bytes], bool]:
    try:
        return deliver(tickets)
    finally:
        connection.close()  # Back to the pool.


async def _connect() -> psycopg.AsyncConnection:
    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]  # Django's is for synchronous connections.
    parameters["application_name"] = "rollbook-live"
    return await psycopg.AsyncConnection.connect(**parameters, autocommit=True)


hub = Hub()
