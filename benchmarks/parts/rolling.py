"""A roll from the sheet, beside the floor."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from benchmarks.figures import Figure, medians, seconds_of, time_figure
from benchmarks.people import player_of, players_of
from benchmarks.seeding.campaigns import OTHER_NAMES
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns.models import Member
from campaigns.systems import SYSTEMS

CLIENTS, BURSTS, BURST_LENGTH = 8, 4, 25


def measure() -> Iterator[Figure]:
    with running_server() as server:
        for system in SYSTEMS:
            player = Visitor(server, player_of(f"Large {system}"))
            roll, floor = medians(player.roll, player.floor, rounds=300)
            yield time_figure(f"A roll from the sheet, {system}", roll, floor, most=2)

        seatings: dict[str, list[Member]] = {
            "each at their own table": [player_of(name) for name in OTHER_NAMES],
            "all at one table": players_of(OTHER_NAMES[0]),
        }
        for seating, members in seatings.items():
            clients = [Visitor(server, member) for member in islice(cycle(members), CLIENTS)]
            rolls, floors = _rates(clients, [Visitor.roll, Visitor.floor])
            yield Figure(
                f"Rolls a second from {CLIENTS} clients, {seating}",
                f"{rolls:.0f}",
                f"{floors:.0f}",
                f"{rolls / floors:.0%}",
                "≥ 50%",
                rolls / floors >= 0.5,
            )


def _rates(clients: Sequence[Visitor], works: Sequence[Callable[[Visitor], None]]) -> list[float]:
    """For each work, how many a second get done when all clients repeat it without a pause."""

    def burst(work: Callable[[Visitor], None]) -> float:
        def repeat(client: Visitor) -> None:
            for _ in range(BURST_LENGTH):
                work(client)

        with ThreadPoolExecutor(len(clients)) as threads:
            return seconds_of(lambda: list(threads.map(repeat, clients)))

    for client in clients:
        client.roll()
    burst(Visitor.floor)  # Fills the server's pool of connections.
    times = [[burst(work) for work in works] for _ in range(BURSTS)]
    done = BURSTS * BURST_LENGTH * len(clients)
    return [done / sum(column) for column in zip(*times, strict=True)]
