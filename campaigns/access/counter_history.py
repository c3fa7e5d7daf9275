"""How a sheet's counters have moved over the campaign, in a bounded number of points."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import BigIntegerField, QuerySet
from django.db.models.functions import Cast

from campaigns.access.characters import visible_changes
from campaigns.models import Character, CharacterChange, Member
from campaigns.sheets.counters import Counter

MOST_POINTS = 200
EXTREMES = 3  # At each end. The very highest may be a value that one write only passed through.
MOST_ROWS = 10 * MOST_POINTS  # An archive can put any number of changes at one instant.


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
    """Of the counters that have moved, on a sheet that the viewer reads. It takes one query."""
    counters, changes = viewer.campaign.counters_by_key, visible_changes(viewer, character)
    parts = [
        _charted(changes.filter(counter=key)).values_list(
            "counter", "id", "created_at", "before", "after"
        )
        for key in counters
    ]
    moves: dict[str, dict[UUID, _Move]] = {key: {} for key in counters}
    for key, change_id, at, before, after in parts[0].union(*parts[1:], all=True) if parts else ():
        with suppress(ValueError):  # An imported change may say anything.
            moves[key][change_id] = _Move(at, int(before), int(after))
    histories = (_history(counters[key], sorted(moves[key].values())) for key in counters)
    return [history for history in histories if history]


def _charted(changes: QuerySet[CharacterChange]) -> QuerySet[CharacterChange]:
    """The first and last writes, those that went highest and lowest, and a fair sample.

    It takes each write whole, since half of one gives a value that the counter never had.
    """
    times = changes.values("created_at")
    numbers = times.filter(after__regex=r"^-?[0-9]{1,18}$")
    value = Cast("after", BigIntegerField())
    chosen = times.order_by("id")[: MOST_POINTS + 1].union(
        times.order_by("created_at")[:1],
        times.order_by("-created_at")[:1],
        numbers.order_by(value.asc(), "created_at")[:EXTREMES],
        numbers.order_by(value.desc(), "created_at")[:EXTREMES],
    )
    return changes.filter(created_at__in=chosen).order_by()[:MOST_ROWS]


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
