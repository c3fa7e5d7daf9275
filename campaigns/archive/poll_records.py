"""The records of polls for a date."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Count, QuerySet

from campaigns import limits
from campaigns.archive.fields import ChoiceField, Id, Number, Reference, Text, Time
from campaigns.archive.records import Parts, Record, require
from campaigns.archive.session_records import Day
from campaigns.models import Campaign, GameSession, Member, Poll, PollAnswer, PollOption


class PollRecord(Record[Poll]):
    model, order, tool = Poll, ("created_at", "title", "id"), Poll.TOOL

    id = Id()
    title = Text(limits.NAME_LENGTH)
    created_at = Time()
    closed_at = Time(null=True)
    session = Reference(GameSession, null=True)

    def complete(self, row: Poll, campaign: Campaign, parts: Parts) -> None:
        require(row.session_id or not row.closed_at, "A closed poll has a session.")

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "open polls", campaign.polls.filter(closed_at=None).count(), limits.OPEN_POLLS
        yield "closed polls", campaign.polls.exclude(closed_at=None).count(), limits.CLOSED_POLLS

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        counted = campaign.polls.annotate(dates=Count("options"))
        return {
            f"A poll offers 1 to {limits.POLL_OPTIONS} dates.": counted.exclude(
                dates__range=(1, limits.POLL_OPTIONS)
            ),
            "A poll’s session was planned.": campaign.polls.filter(
                session__isnull=False, session__planned_for=None
            ),
        }


class PollOptionRecord(Record[PollOption]):
    model, order = PollOption, ("poll__created_at", "poll__title", "poll", "starts_at", "day")

    id = Id()
    poll = Reference(Poll)
    starts_at = Time(null=True)
    day = Day()
    batch = Number(0)

    def complete(self, row: PollOption, campaign: Campaign, parts: Parts) -> None:
        require(bool(row.starts_at) != bool(row.day), "An option has either a start or a day.")


class PollAnswerRecord(Record[PollAnswer]):
    model = PollAnswer

    option = Reference(PollOption)
    member = Reference(Member)
    answer = ChoiceField(PollAnswer.Answer.values)
