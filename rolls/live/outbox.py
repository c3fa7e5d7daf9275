import asyncio

from rolls.live.delivery import Ticket

MOST_UNSENT_BYTES = 512 * 1024


class Outbox:
    """The frames that wait to be sent to one reader."""

    __slots__ = ("closed", "has_news", "is_cut_short", "is_live", "is_queued", "ticket", "unsent")

    def __init__(self, ticket: Ticket) -> None:
        self.ticket, self.unsent, self.closed, self.is_cut_short = ticket, b"", False, False
        # Whether it is fed with the rest of its campaign, and not by a replay of its own.
        self.is_live = False
        self.is_queued = False  # For the next batch of that replay.
        self.has_news = asyncio.Event()

    @property
    def is_full(self) -> bool:
        return len(self.unsent) > MOST_UNSENT_BYTES

    def push(self, data: bytes, *, last: bool = False) -> None:
        if self.closed or not (data or last):
            return
        self.closed = last
        self.unsent += data
        self.has_news.set()

    def close(self) -> None:
        """End it before its time."""
        self.is_cut_short |= not self.closed
        self.push(b"", last=True)

    async def take(self) -> bytes:
        await self.has_news.wait()
        self.has_news.clear()
        data, self.unsent = self.unsent, b""
        return data
