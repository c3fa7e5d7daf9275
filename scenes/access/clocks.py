"""A secret clock is for GMs alone. So are the tests that feed any clock, and what they earn."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from django.shortcuts import get_object_or_404
from django.utils.safestring import SafeString

from campaigns.models import Member
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import visible_rolls, with_record
from rolls.access.visibility import Level
from rolls.models import Roll
from scenes.clocks.dials import dial
from scenes.models import Clock

ON_THE_TABLE = 8


@dataclass(frozen=True)
class SeenClock:
    id: UUID
    name: str
    shape: str
    fills_with: str
    size: int
    filled: int
    secret: bool
    put_away: bool

    @property
    def is_full(self) -> bool:
        return self.filled == self.size

    @cached_property
    def key(self) -> str:
        """Its id as text, which a template would otherwise localise each time."""
        return str(self.id)

    @property
    def classes(self) -> str:
        return f"as-{self.shape} of-{self.fills_with}{' full' if self.is_full else ''}"

    @property
    def dial(self) -> SafeString:
        return dial(self.shape, self.filled, self.size)


SEEN = [field.name for field in fields(SeenClock)]


@dataclass(frozen=True)
class TableClocks:
    shown: tuple[SeenClock, ...]
    more: int


@dataclass(frozen=True)
class AllClocks:
    on_the_table: list[Clock]
    # These two have the latest first.
    crowded_out: list[Clock]
    put_away: list[Clock]


@dataclass(frozen=True)
class SeenMove:
    steps: int
    roll: SeenRoll


def visible_clocks(viewer: Member) -> QuerySet[Clock]:
    """In the order in which they came to the table."""
    clocks = Clock.objects.filter(campaign=viewer.campaign_id).order_by("brought_at", "id")
    return clocks if viewer.is_gm else clocks.filter(secret=False)


def get_clock(viewer: Member, clock_id: UUID) -> Clock:
    return get_object_or_404(visible_clocks(viewer), id=clock_id)


def see_clock(clock: Clock) -> SeenClock:
    return SeenClock(*(getattr(clock, name) for name in SEEN))


def table_clocks(viewer: Member) -> TableClocks:
    rows = list(visible_clocks(viewer).filter(put_away=False).values_list(*SEEN))
    shown = tuple(SeenClock(*row) for row in rows[-ON_THE_TABLE:])
    return TableClocks(shown, len(rows) - len(shown))


def all_clocks(viewer: Member) -> AllClocks:
    clocks = list(visible_clocks(viewer))
    in_play = [clock for clock in clocks if not clock.put_away]
    put_away = [clock for clock in clocks if clock.put_away]
    return AllClocks(in_play[-ON_THE_TABLE:], in_play[:-ON_THE_TABLE][::-1], put_away[::-1])


def rolls_that_moved(viewer: Member, clock: Clock) -> QuerySet[Roll]:
    """Newest first. What a roll earned tells of its numbers, so it takes seeing all of that roll.

    Moves by hand are listed for nobody, or a sum that fell short would betray a hidden roll.
    """
    moves = clock.moves.exclude(steps=0)
    if not viewer.is_gm:
        moves = moves.filter(secret=False)
    rolls = visible_rolls(viewer, Level.ALL).filter(id__in=moves.values("roll"))
    steps = Subquery(moves.filter(roll=OuterRef("id")).values("steps"))
    return with_record(rolls.annotate(steps=steps))


def see_moves(rolls: Iterable[Any], viewer: Member) -> list[SeenMove]:
    """Of some of the `rolls_that_moved` a clock."""
    return [SeenMove(roll.steps, seen) for roll in rolls if (seen := see(roll, viewer))]
