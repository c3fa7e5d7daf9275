"""The records of sessions, planned or played."""

from collections.abc import Iterator

from rest_framework.serializers import ChoiceField

from campaigns import limits
from campaigns.actions import plans
from campaigns.archive.fields import (
    Id,
    Number,
    Reference,
    Text,
    Time,
)
from campaigns.archive.records import Parts, Record, require
from campaigns.models import (
    Campaign,
    GameSession,
    Member,
    Reply,
)


class SessionRecord(Record[GameSession]):
    model, order = GameSession, ("number", "planned_for", "title", "id")

    id = Id()
    number = Number(1, null=True)
    title = Text(limits.NAME_LENGTH)
    planned_for = Time(null=True)
    started_at = Time(null=True)
    ended_at = Time(null=True)
    cancelled_at = Time(null=True)
    revision = Number(0)

    def complete(self, row: GameSession, campaign: Campaign, parts: Parts) -> None:
        if row.started_at:
            require(row.number, "A session that has started has a number.")
            require(not row.cancelled_at, "A session that has started cannot be cancelled.")
        else:
            require(row.planned_for, "A session has either started or been planned.")
            require(not (row.number or row.ended_at), "A plan has no number and no end.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        planned = campaign.sessions.filter(started_at=None, cancelled_at=None)
        yield "planned sessions", planned.count(), plans.MOST_PLANNED


class ReplyRecord(Record[Reply]):
    model = Reply

    session = Reference(GameSession)
    member = Reference(Member)
    answer = ChoiceField(Reply.Answer.values)
