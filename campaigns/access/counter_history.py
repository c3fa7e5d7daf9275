"""How a sheet's counters have moved over the campaign, in work that does not grow with it."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from campaigns.access.characters import visible_changes
from campaigns.models import Character, Member
from campaigns.sheets.counters import Counter

MOST_POINTS = 200


class Point(NamedTuple):
    at: datetime
    value: int


@dataclass(frozen=True)
class CounterHistory:
    counter: Counter
    start: int  # Before the first point.
    points: Sequence[Point]  # Oldest first.
    is_sample: bool


class _Move(NamedTuple):
    at: datetime
    before: int
    after: int


def counter_histories(viewer: Member, character: Character) -> list[CounterHistory]:
    """Of the counters that have moved, on a sheet that the viewer reads. It takes one query.

    Of a long history it reads the first change, the last, and a fair sample of the rest.
    """
    counters = viewer.campaign.counters_by_key
    changes = visible_changes(viewer, character).values_list(
        "counter", "id", "created_at", "before", "after"
    )
    parts = [
        changes.filter(counter=key).order_by(order)[:size]
        for key in counters
        for order, size in (("id", MOST_POINTS + 1), ("created_at", 1), ("-created_at", 1))
    ]
    moves: dict[str, dict[UUID, _Move]] = {key: {} for key in counters}
    for key, change_id, at, before, after in parts[0].union(*parts[1:], all=True) if parts else ():
        with suppress(ValueError):  # An imported change may say anything.
            moves[key][change_id] = _Move(at, int(before), int(after))
    histories = (_history(counters[key], sorted(moves[key].values())) for key in counters)
    return [history for history in histories if history]


def _history(counter: Counter, moves: Sequence[_Move]) -> CounterHistory | None:
    if not (net := list(_one_for_each_write(moves))):
        return None
    points = [Point(move.at, move.after) for move in net]
    return CounterHistory(counter, net[0].before, points, is_sample=len(moves) > MOST_POINTS)


def _one_for_each_write(moves: Sequence[_Move]) -> Iterator[_Move]:
    """A reroll can undo and apply at one instant, and nothing says which came first."""
    for at, group in groupby(moves, attrgetter("at")):
        together = list(group)
        befores, afters = Tally(m.before for m in together), Tally(m.after for m in together)
        if befores != afters:
            yield _Move(at, min(befores - afters), min(afters - befores))
