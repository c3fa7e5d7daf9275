"""A card's way to six other screens, and what open streams cost the worker."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle

from accounts.models import User
from benchmarks.figures import Figure, amount_figure, p95, time_figure
from benchmarks.people import gm_of, players_of
from benchmarks.screens import CARD, screens_of
from benchmarks.seeding.campaigns import OTHER_NAMES
from benchmarks.server import Server, running_server
from benchmarks.visitor import Visitor
from campaigns import limits
from campaigns.models import Campaign, Role

OTHER_STREAMS, CLICKS = 2000, 200
TABLE = "Large 2d10"
PAGES = ("campaign_home", "table", "history", "characters", "sessions", "statistics", "fairness")


def measure() -> Iterator[Figure]:
    with running_server() as server, ExitStack() as stack:
        roller, *others = (Visitor(server, each) for each in [*players_of(TABLE), gm_of(TABLE)])
        screens = stack.enter_context(screens_of(others))
        _work_hard([roller, *others])
        screens.click(roller.roll, CARD)
        memory, threads, connections = _costs(server)
        yield amount_figure("One worker’s memory", memory / 1e6, 0, most=150, unit="MB")

        for spectator in _spectators(server):
            for _ in range(limits.STREAMS):
                stack.enter_context(spectator.stream())
        times = [screens.click(roller.roll, CARD) for _ in range(CLICKS)]
        answers, cards = zip(*times, strict=True)
        work = f"Click to card on {len(others)} screens, {OTHER_STREAMS:,} other streams, p95"
        yield time_figure(work, p95(cards), p95(answers), most=2)

        memory_now, threads_now, connections_now = _costs(server)
        each = (memory_now - memory) / OTHER_STREAMS / 1000
        yield amount_figure("Memory for each stream", each, 0, most=30, unit="KB")
        work = f"With {OTHER_STREAMS:,} more streams"
        yield amount_figure(work, threads_now, threads, most=0, unit="threads")
        yield amount_figure(work, connections_now, connections, most=0, unit="connections")


def _work_hard(visitors: Sequence[Visitor]) -> None:
    """Load the code, and fill the pools of threads and connections, as a busy evening would."""

    def browse(visitor: Visitor) -> None:
        for page in PAGES:
            visitor.get(visitor.url(page))

    with ThreadPoolExecutor(len(visitors)) as threads:
        list(threads.map(browse, visitors))


def _costs(server: Server) -> tuple[int, int, int]:
    time.sleep(0.5)  # The last request's thread ends just after its answer.
    return server.memory, server.process.num_threads(), server.database_connections


def _spectators(server: Server) -> Iterator[Visitor]:
    campaigns = cycle(Campaign.objects.filter(name__in=OTHER_NAMES))
    for number in range(OTHER_STREAMS // limits.STREAMS):
        user = User.objects.create(username=f"Spectator {number}")
        member = next(campaigns).members.create(user=user, name=str(user), role=Role.SPECTATOR)
        yield Visitor(server, member)
