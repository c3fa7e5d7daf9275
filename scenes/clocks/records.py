"""Clocks and their ledgers in a campaign's archive."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns import limits
from campaigns.archive.fields import (
    BooleanField,
    ChoiceField,
    DictField,
    Id,
    ListField,
    Name,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.ids import NewIds
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign
from rolls.models import Roll
from scenes.clocks.feeders import SAVED
from scenes.models import Clock, ClockMove, Line
from scenes.models.clocks import CLOCKS_TOOL, MOST_CLOCKS, MOST_SEGMENTS, MOST_TESTS


class Feeder(Text):
    def __init__(self) -> None:
        super().__init__(limits.NAME_LENGTH, blank=False)

    def clean(self, name: str, ids: NewIds) -> str:
        return f"{SAVED}{ids.of(name.removeprefix(SAVED))}" if name.startswith(SAVED) else name


class ClockRecord(Record[Clock]):
    model, order, tool = Clock, ("brought_at", "name"), CLOCKS_TOOL

    id = Id()
    name = Name()
    shape = ChoiceField(Clock.Shape.values)
    secret = BooleanField()
    size = Number(1, MOST_SEGMENTS)
    filled = Number(0, MOST_SEGMENTS)
    put_away = BooleanField()
    brought_at = Time()
    fills_with = ChoiceField(Clock.FillsWith.values)
    worth = DictField(child=Number(-MOST_SEGMENTS, MOST_SEGMENTS))
    tests = ListField(child=Feeder(), max_length=MOST_TESTS)
    rolled_by = ChoiceField(Clock.RolledBy.values)
    fed_since = Time()

    def complete(self, row: Clock, campaign: Campaign, parts: Parts) -> None:
        require(row.filled <= row.size, "A clock is at most full.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "clocks", campaign.clocks.count(), MOST_CLOCKS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        last = ClockMove.objects.filter(clock=OuterRef("id")).order_by("-id").values("filled")
        counted = campaign.clocks.alias(counted=Coalesce(Subquery(last[:1]), 0))
        return {"A clock is not what its moves come to.": counted.exclude(filled=F("counted"))}


class ClockMoveRecord(Record[ClockMove]):
    model = ClockMove

    clock = Reference(Clock)
    created_at = Time()
    how = ChoiceField(ClockMove.How.values)
    roll = Reference(Roll, null=True)
    steps = Number(-MOST_SEGMENTS, MOST_SEGMENTS)
    taken_back = BooleanField()
    size = Number(1, MOST_SEGMENTS)
    secret = BooleanField()
    filled = Number(0, MOST_SEGMENTS)
    line = Reference(Line, null=True)

    def complete(self, row: ClockMove, campaign: Campaign, parts: Parts) -> None:
        require(row.filled <= row.size, "A clock is at most full.")
