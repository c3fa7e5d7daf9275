"""The records of sessions, planned or played."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import ClassVar

from pydantic_core import CoreSchema, core_schema

from campaigns import limits
from campaigns.actions import plans
from campaigns.archive.fields import (
    EARLIEST,
    LATEST,
    STRING,
    ChoiceField,
    Id,
    ListField,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.ids import NewIds
from campaigns.archive.records import Parts, Record, require
from campaigns.archive.shapes import Field
from campaigns.models import (
    Campaign,
    GameSession,
    Member,
    Reply,
)


class Day(Field):
    def __init__(self) -> None:
        super().__init__(allow_null=True)

    def bare_schema(self) -> CoreSchema:
        return core_schema.chain_schema([STRING, core_schema.date_schema()])

    def clean(self, day: date, ids: NewIds) -> date:
        require(EARLIEST.date() <= day <= LATEST.date(), "This day is too far from today.")
        return day


class SessionRecord(Record[GameSession]):
    model, order = GameSession, ("number", "planned_for", "title", "id")
    added_later: ClassVar[Mapping[str, object]] = {"planned_day": None, "attended": []}

    id = Id()
    number = Number(1, null=True)
    title = Text(limits.NAME_LENGTH)
    planned_for = Time(null=True)
    planned_day = Day()
    started_at = Time(null=True)
    ended_at = Time(null=True)
    cancelled_at = Time(null=True)
    revision = Number(0)
    attended = ListField(child=Reference(Member))

    def complete(self, row: GameSession, campaign: Campaign, parts: Parts) -> None:
        require(row.planned_for or not row.planned_day, "A planned day comes with a time.")
        row.attended = list(dict.fromkeys(row.attended))
        if row.started_at:
            require(row.number, "A session that has started has a number.")
            require(not row.cancelled_at, "A session that has started cannot be cancelled.")
        else:
            require(row.planned_for, "A session has either started or been planned.")
            require(not (row.number or row.ended_at), "A plan has no number and no end.")
            require(not row.attended, "Nobody has attended a plan.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        planned = campaign.sessions.filter(started_at=None, cancelled_at=None)
        yield "planned sessions", planned.count(), plans.MOST_PLANNED


class ReplyRecord(Record[Reply]):
    model = Reply

    session = Reference(GameSession)
    member = Reference(Member)
    answer = ChoiceField(Reply.Answer.values)
