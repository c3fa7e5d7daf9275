"""A moment of its own for each message, since the log's order is that of time."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain, pairwise

from bridges.logs.messages import Message

TICK = timedelta(microseconds=1)
# Public messages of one millisecond lie this far apart, whether or not whispers lie between them.
PUBLIC_STEP = 10 * TICK
DAWN = datetime(1970, 1, 1, tzinfo=UTC)


def timed(messages: Iterable[Message]) -> Iterator[tuple[datetime, Message]]:
    last = last_public = DAWN
    for message, following in pairwise(chain(messages, [None])):
        assert message
        at = message.at
        if not message.is_private:
            last = last_public = max(at, last + TICK, last_public + PUBLIC_STEP)
        elif following and following.at == at:
            last = max(at - PUBLIC_STEP, last) + TICK  # So that it moves no public one.
        else:
            last = max(at, last + TICK)
        yield last, message
