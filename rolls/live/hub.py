"""This process's open streams, fed by one connection that listens to PostgreSQL."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from typing import TypeVar
from uuid import UUID

import psycopg
from django.db import DatabaseError, connection

from accounts.notifications import ACCESS_CHANNEL
from campaigns import limits
from campaigns.models.events import EVENT_CHANNEL
from campaigns.models.notices import NOTICE_CHANNEL
from rolls.live import frames
from rolls.live.delivery import Ticket, deliver, replay
from rolls.live.outbox import Outbox

logger = logging.getLogger(__name__)

CHANNELS = (EVENT_CHANNEL, ACCESS_CHANNEL, NOTICE_CHANNEL)
PING_SECONDS = 15
# Each uses one pooled connection at a time. Replays share one thread, which leaves one for live.
DELIVERY_THREADS = 2

A = TypeVar("A")
T = TypeVar("T")


class Hub:
    """When it cannot deliver it closes the streams: readers reconnect, and replay the rest.

    A stream starts with a replay, a batch each time that its reader has taken the last. Once it
    has caught up it is live, and shares its campaign's batches. If it fills, it goes back.
    """

    def __init__(self) -> None:
        self._by_campaign: dict[UUID, list[Outbox]] = {}
        self._by_user: dict[UUID, list[Outbox]] = {}
        # The campaigns being delivered to, and whether each has had news since that began.
        self._delivering: dict[UUID, bool] = {}
        # Those who wait for a batch of their replay, by account, as accounts take turns.
        self._behind: dict[UUID, deque[Outbox]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None
        self._replayer: asyncio.Task[None] | None = None
        self._is_listening = False
        self._threads = ThreadPoolExecutor(DELIVERY_THREADS, thread_name_prefix="delivery")

    @contextmanager
    def subscribed(self, ticket: Ticket) -> Iterator[Outbox]:
        stream = Outbox(ticket)
        indexes = ((self._by_campaign, ticket.campaign_id), (self._by_user, ticket.user_id))
        for index, key in indexes:
            index.setdefault(key, []).append(stream)
        lasting = [each for each in self._by_user[ticket.user_id] if not each.ticket.once]
        for oldest in lasting[: -limits.STREAMS]:
            oldest.push(frames.REPLACED, last=True)
        if self._listener is None or self._listener.done():
            self._listener = self._start(self._listen())
        try:
            yield stream
        finally:
            stream.close()
            for index, key in indexes:
                index[key].remove(stream)
                if not index[key]:
                    del index[key]

    async def next_frames(self, stream: Outbox) -> bytes:
        """Ask only when the reader has taken what came before, as that is what paces a replay."""
        if not (stream.is_live or stream.unsent or stream.is_queued):
            self._queue(stream)
        return await stream.take()

    def close_streams(self) -> None:
        """For a worker that is stopping, which would wait for them. Safe from any thread."""
        if (listener := self._listener) and not listener.done():
            listener.get_loop().call_soon_threadsafe(listener.cancel)

    async def _listen(self) -> None:
        try:
            async with await _connect() as database:
                await database.execute("; ".join(f"LISTEN {channel}" for channel in CHANNELS))
                self._is_listening = True
                self._wake_replays()
                while True:
                    async for notice in database.notifies(timeout=PING_SECONDS):
                        self._hear(notice)
                    await asyncio.wait_for(database.execute("SELECT 1"), PING_SECONDS)
                    for stream in self._streams():
                        stream.push(b"" if stream.ticket.once else frames.PING)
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
            if channel == ACCESS_CHANNEL:
                stream.ticket.needs_check = True
                self._wake(stream.ticket.campaign_id)
            elif stream.ticket.format == "html" and not stream.ticket.as_onlooker:
                stream.push(frames.NOTICES)

    def _wake(self, campaign_id: UUID) -> None:
        if campaign_id in self._by_campaign:
            if campaign_id not in self._delivering:
                self._start(self._deliver(campaign_id))
            self._delivering[campaign_id] = True

    async def _deliver(self, campaign_id: UUID) -> None:
        """One of these at a time for a campaign, which keeps its frames in order."""
        try:
            while self._delivering[campaign_id] and (streams := self._keeping_up(campaign_id)):
                self._delivering[campaign_id] = False
                delivered, has_more = await self._read(deliver, [each.ticket for each in streams])
                self._delivering[campaign_id] |= has_more
                for stream in streams:
                    stream.push(delivered[stream.ticket], last=stream.ticket.ended)
        except Exception as error:
            _give_up(self._streams(campaign_id), error)
        finally:
            del self._delivering[campaign_id]

    def _keeping_up(self, campaign_id: UUID) -> list[Outbox]:
        streams = self._streams(campaign_id)
        for stream in streams:
            stream.is_live &= not stream.is_full
        return [stream for stream in streams if stream.is_live]

    def _queue(self, stream: Outbox) -> None:
        stream.is_queued = True
        self._behind.setdefault(stream.ticket.user_id, deque()).append(stream)
        self._wake_replays()

    def _wake_replays(self) -> None:
        if self._is_listening and (self._replayer is None or self._replayer.done()):
            self._replayer = self._start(self._replay())

    async def _replay(self) -> None:
        """Only while listening, or what is stored just after a replay's end would go unheard."""
        while self._behind and self._is_listening:
            user_id = next(iter(self._behind))
            waiting = self._behind[user_id]
            try:
                await self._replay_batch(waiting.popleft())
            finally:
                del self._behind[user_id]
                if waiting:
                    self._behind[user_id] = waiting

    async def _replay_batch(self, stream: Outbox) -> None:
        if stream.closed:
            return
        try:
            batch, has_more = await self._read(replay, stream.ticket)
        except Exception as error:
            _give_up([stream], error)
            return
        stream.push(batch, last=stream.ticket.ended)
        stream.is_queued, stream.is_live = False, not has_more
        if not has_more:
            self._wake(stream.ticket.campaign_id)  # For what came while this was being read.
        elif not stream.unsent:  # Its reader has nothing to take, and so will not ask again.
            self._queue(stream)

    async def _read(self, read: Callable[[A], T], wanted: A) -> T:
        def in_a_thread() -> T:
            try:
                return read(wanted)
            finally:
                connection.close()  # Back to the pool.

        return await asyncio.get_running_loop().run_in_executor(self._threads, in_a_thread)

    def _streams(self, campaign_id: UUID | None = None) -> list[Outbox]:
        everyone = self._by_campaign.values()
        groups = [self._by_campaign.get(campaign_id, [])] if campaign_id else everyone
        return [stream for group in groups for stream in group if not stream.closed]

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        # An empty context, or the task would keep the request that happened to start it alive.
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _give_up(streams: list[Outbox], error: Exception) -> None:
    if not isinstance(error, DatabaseError):
        logger.error("Live updates failed", exc_info=error)
    for stream in streams:
        stream.close()


async def _connect() -> psycopg.AsyncConnection:
    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]  # Django's is for synchronous connections.
    parameters["application_name"] = "rollbook-live"
    return await psycopg.AsyncConnection.connect(**parameters, autocommit=True)


hub = Hub()
