"""The other screens at a table, and how long a click takes to reach them."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from http.client import HTTPResponse

from benchmarks.figures import Work, seconds_of
from benchmarks.visitor import Visitor, wait_for

CARD = b"</article>"


@dataclass(frozen=True)
class Screens:
    streams: Sequence[HTTPResponse]
    threads: ThreadPoolExecutor

    def click(self, work: Work, brings: bytes) -> tuple[float, float]:
        """The time to the click's own answer, and until the last of the screens has it."""

        def arrival(stream: HTTPResponse) -> float:
            wait_for(stream, brings)
            return time.perf_counter()

        arrivals = self.threads.map(arrival, self.streams)
        clicked = time.perf_counter()
        return seconds_of(work), max(arrivals) - clicked


@contextmanager
def screens_of(visitors: Sequence[Visitor]) -> Iterator[Screens]:
    with ExitStack() as stack:
        streams = [stack.enter_context(visitor.stream()) for visitor in visitors]
        yield Screens(streams, stack.enter_context(ThreadPoolExecutor(len(streams))))
