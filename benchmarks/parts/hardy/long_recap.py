"""A recap that is one table of the greatest length, on the campaign's overview."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks.figures import Figure, medians, seconds_figure, seconds_of, time_figure
from benchmarks.seeding.evenings import Group
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns import limits
from campaigns.actions.notes import note_write
from campaigns.actions.sessions import session_end, session_start

READERS = 12


def measure() -> Iterator[Figure]:
    group = Group("A long recap", "d100", seed=1)
    session = session_start(actor=group.gm)
    session_end(actor=group.gm, session_id=session.id)

    def write(cell: str) -> None:
        table = "|a|b|c|d|\n|-|-|-|-|\n" + f"|{cell}|2|3|4|\n" * limits.NOTE_LENGTH
        note_write(actor=group.gm, session_id=session.id, body=table[: limits.NOTE_LENGTH])

    with running_server() as server:
        overview = group.campaign.get_absolute_url()
        views = [partial(Visitor(server, group.gm).get, overview) for _ in range(READERS)]
        views[0]()
        write("a")
        first = seconds_of(views[0])
        (later,) = medians(views[0], rounds=5)
        yield seconds_figure("The overview with a recap of 100,000 characters", later, most=0.2)

        write("b")
        with ThreadPoolExecutor(READERS) as pool:
            crowd = seconds_of(lambda: list(pool.map(seconds_of, views)))
        yield time_figure(f"Its first {READERS} readers at once, beside one", crowd, first, most=2)
