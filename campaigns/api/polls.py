from collections.abc import Iterator
from datetime import date
from typing import Any, cast
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.access.polls import Grid, Row, get_grid, grids, polls
from campaigns.actions import polls as actions
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from campaigns.api.sessions import SessionSerializer
from campaigns.models import GameSession, Poll, PollAnswer


@extend_schema_field(
    {"anyOf": [{"type": "string", "format": "date"}, {"type": "string", "format": "date-time"}]}
)
class DayOrMoment(serializers.Field[date, str, str, Any]):
    def to_internal_value(self, data: str) -> date:
        is_day = isinstance(data, str) and len(data) <= len("2031-03-05")
        when: date = (serializers.DateField() if is_day else Moment()).run_validation(data)
        return when


def dates_field(*, required: bool) -> serializers.ListField:
    return serializers.ListField(
        child=DayOrMoment(),
        max_length=limits.POLL_OPTIONS,
        required=required,
        help_text="A date alone is a whole day. A time is in UTC, unless it has an offset.",
    )


class PollAnswerSerializer(Shape):
    member = serializers.UUIDField(source="member_id")
    can_come = serializers.ChoiceField(PollAnswer.Answer.choices, source="answer")


class PollOptionSerializer(Shape):
    id = serializers.UUIDField(source="option.id")
    starts_at = Moment(source="option.starts_at", allow_null=True)
    day = serializers.DateField(source="option.day", allow_null=True, help_text="A whole day.")
    is_past = serializers.BooleanField()
    answers = serializers.SerializerMethodField()

    @extend_schema_field(PollAnswerSerializer(many=True))
    def get_answers(self, row: Row) -> object:
        return PollAnswerSerializer(_answers(row), many=True).data


def _answers(row: Row) -> Iterator[PollAnswer]:
    for member in sorted(row.answers, key=lambda member: member.id):
        yield PollAnswer(member=member, answer=row.answers[member])


class PollSerializer(Shape):
    id = serializers.UUIDField(source="poll.id")
    title = serializers.CharField(source="poll.title")
    created_at = Moment(source="poll.created_at")
    closed_at = Moment(source="poll.closed_at", allow_null=True)
    session = serializers.UUIDField(
        source="poll.session_id", allow_null=True, help_text="The one last planned from it."
    )
    best = serializers.UUIDField(source="best.option.id", allow_null=True, help_text="An option.")
    options = PollOptionSerializer(source="rows", many=True)


class NewPollSerializer(Input):
    title = optional_text(limits.NAME_LENGTH)
    dates = dates_field(required=True)


class PollEditSerializer(Input):
    renamed = {"dates": "add"}

    title = optional_text(limits.NAME_LENGTH)
    add = dates_field(required=False)
    remove = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=limits.POLL_OPTIONS,
        required=False,
        help_text="Options, which go with their answers.",
    )


class NewPollAnswerSerializer(Input):
    option = serializers.UUIDField()
    can_come = serializers.ChoiceField(
        PollAnswer.Answer.choices, allow_null=True, help_text="Null takes your answer back."
    )


class NewPollAnswersSerializer(Input):
    answers = serializers.ListField(child=NewPollAnswerSerializer(), max_length=limits.POLL_OPTIONS)


class PollChoiceSerializer(Input):
    option = serializers.UUIDField(required=False, help_text="Without it, the best.")


class PollList(MemberView):
    @operation("polls_list", query=PageQuery, answer=list_of(PollSerializer))
    def get(self) -> Page:
        """List the polls for a date, the latest first."""
        campaign = self.viewer.campaign
        page = self.page(polls(campaign))
        return Page(grids(campaign, cast(list[Poll], page.results)), page.next)

    @operation("polls_create", body=NewPollSerializer, answer=PollSerializer, status=201)
    def post(self) -> Grid:
        """Offer dates for a session (GM)."""
        return get_grid(self.viewer, actions.poll_create(actor=self.viewer, **self.body).id)


class PollDetail(MemberView):
    @operation("polls_read", answer=PollSerializer)
    def get(self, poll_id: UUID) -> Grid:
        """Read a poll, with everyone's answers."""
        return get_grid(self.viewer, poll_id)

    @operation("polls_update", body=PollEditSerializer, answer=PollSerializer)
    def patch(self, poll_id: UUID) -> Grid:
        """Rename a poll, or add and remove dates (GM).

        Every date that stays keeps its answers.
        """
        dates = self.body.pop("add", ())
        actions.poll_update(actor=self.viewer, poll_id=poll_id, dates=dates, **self.body)
        return get_grid(self.viewer, poll_id)

    @operation("polls_delete")
    def delete(self, poll_id: UUID) -> None:
        """Delete a poll and its answers (GM)."""
        actions.poll_delete(actor=self.viewer, poll_id=poll_id)


class PollAnswers(MemberView):
    @operation("polls_answer", body=NewPollAnswersSerializer, answer=PollSerializer)
    def post(self, poll_id: UUID) -> Grid:
        """Say on which dates you can come.

        Your answers to the options that you leave out stay as they are.
        """
        answers = {each["option"]: each["can_come"] for each in self.body["answers"]}
        actions.poll_answer(actor=self.viewer, poll_id=poll_id, answers=answers)
        return get_grid(self.viewer, poll_id)


class PollChoose(MemberView):
    @operation("polls_choose", body=PollChoiceSerializer, answer=SessionSerializer, status=201)
    def post(self, poll_id: UUID) -> GameSession:
        """Plan the session on one of the dates, with its answers as replies (GM)."""
        option_id = self.body.get("option")
        return actions.poll_choose(actor=self.viewer, poll_id=poll_id, option_id=option_id)


class PollReopen(MemberView):
    @operation("polls_reopen", answer=PollSerializer)
    def post(self, poll_id: UUID) -> Grid:
        """Take the choice back, which cancels its session (GM)."""
        actions.poll_reopen(actor=self.viewer, poll_id=poll_id)
        return get_grid(self.viewer, poll_id)
