"""What it costs a worker to play by a rulebook, beside the 2d10 system."""

from collections.abc import Iterator

from benchmarks.figures import Figure, amount_figure, medians, time_figure
from benchmarks.seeding.evenings import Group
from benchmarks.server import Server, running_server
from benchmarks.visitor import Visitor

GAMES = ("d20", "sixes", "steps")  # A fixed die, a pool, and dice that explode.
ROLLS = 100


def measure() -> Iterator[Figure]:
    built_in, *others = (_played(game) for game in ("2d10", *GAMES))

    with running_server() as server:
        _open(server, built_in)
        before = server.memory / 1e6
        _open(server, others[0])
        work = "A worker’s memory with a rulebook campaign open"
        yield amount_figure(work, server.memory / 1e6, before, most=15, unit="MB")

        players = [_player(server, group) for group in (built_in, *others)]
        baseline, *times = medians(*(player.roll for player in players), rounds=300)
        for game, seconds in zip(GAMES, times, strict=True):
            yield time_figure(
                f"A roll in the {game} game, beside 2d10", seconds, baseline, most=1.15
            )


def _played(game: str) -> Group:
    group = Group(f"Rulebooks {game}", game, seed=1)
    group.play(evenings=1, rolls_each=ROLLS, first_number=1)
    return group


def _player(server: Server, group: Group) -> Visitor:
    assert group.party[0].player
    return Visitor(server, group.party[0].player)


def _open(server: Server, group: Group) -> None:
    """The pages that read the rules and work odds out, with a roll at a live table."""
    gm = Visitor(server, group.gm)
    for page in ("table", "history", "statistics"):
        gm.get(gm.url(page))
    gm.get(gm.url("rules", number="3", opponent="2"))
    with gm.stream():
        _player(server, group).roll()
