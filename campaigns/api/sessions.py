from uuid import UUID

from django.db.models.functions import Coalesce
from rest_framework import serializers

from campaigns import limits
from campaigns.access.sessions import get_session, plans
from campaigns.actions.plans import (
    LONGEST_RUN,
    WEEKS_APART,
    session_cancel,
    session_plan,
    session_reply,
    session_restore,
    session_update,
)
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from campaigns.api.base.operations import operation
from campaigns.api.base.paging import Page, PageQuery, list_of
from campaigns.api.base.serializers import Input, Moment, Shape, optional_text
from campaigns.api.base.views import MemberView
from campaigns.models import GameSession, Reply


class SessionSerializer(Shape):
    id = serializers.UUIDField()
    number = serializers.IntegerField(allow_null=True, help_text="Given when it starts.")
    title = serializers.CharField()
    planned_for = Moment(allow_null=True)
    planned_day = serializers.DateField(
        allow_null=True, help_text="Of a whole day. `planned_for` is then its noon for the GM."
    )
    started_at = Moment(allow_null=True)
    ended_at = Moment(allow_null=True)
    cancelled_at = Moment(allow_null=True)


class SessionTitleSerializer(Input):
    title = optional_text(limits.NAME_LENGTH)


class SessionEditSerializer(SessionTitleSerializer):
    planned_for = Moment(required=False)
    planned_day = serializers.DateField(
        required=False, allow_null=True, help_text="Moves it to a whole day."
    )


class SessionPlanSerializer(SessionTitleSerializer):
    planned_for = Moment(help_text="In UTC, unless it has an offset.")
    count = serializers.IntegerField(min_value=1, max_value=LONGEST_RUN, default=1)
    weeks_apart = serializers.ChoiceField(list(WEEKS_APART), default=1)


class ReplySerializer(Shape):
    member = serializers.UUIDField(source="member_id")
    answer = serializers.ChoiceField(Reply.Answer.choices)


class NewReplySerializer(Input):
    answer = serializers.ChoiceField(Reply.Answer.choices)


class SessionList(MemberView):
    @operation("sessions_list", query=PageQuery, answer=list_of(SessionSerializer))
    def get(self) -> Page:
        """List the sessions, played and planned, the latest first."""
        sessions = self.viewer.campaign.sessions.annotate(at=Coalesce("started_at", "planned_for"))
        return self.page(sessions.order_by("-at", "id"))

    @operation(
        "sessions_plan", body=SessionPlanSerializer, answer=list_of(SessionSerializer), status=201
    )
    def post(self) -> Page:
        """Plan a session, or a run of them (GM)."""
        return Page(session_plan(actor=self.viewer, **self.body))


class SessionStartNew(MemberView):
    @operation(
        "sessions_start_new", body=SessionTitleSerializer, answer=SessionSerializer, status=201
    )
    def post(self) -> GameSession:
        """Start a session that was not planned, and refill Luck (GM)."""
        return session_start(actor=self.viewer, **self.body)


class SessionDetail(MemberView):
    @operation("sessions_read", answer=SessionSerializer)
    def get(self, session_id: UUID) -> GameSession:
        """Read a session."""
        return get_session(self.viewer, session_id)

    @operation("sessions_update", body=SessionEditSerializer, answer=SessionSerializer)
    def patch(self, session_id: UUID) -> GameSession:
        """Rename a session, or move a planned one (GM)."""
        return session_update(actor=self.viewer, session_id=session_id, **self.body)


class SessionStart(MemberView):
    @operation("sessions_start", answer=SessionSerializer)
    def post(self, session_id: UUID) -> GameSession:
        """Start a planned session, and refill Luck (GM)."""
        return session_start(actor=self.viewer, session_id=session_id)


class SessionUndoStart(MemberView):
    @operation("sessions_undo_start")
    def post(self, session_id: UUID) -> None:
        """Undo the latest start, while the session has no rolls (GM).

        It is a plan again, and its refill of Luck is taken back. One that was never planned and
        has no notes is deleted.
        """
        session_undo_start(actor=self.viewer, session_id=session_id)


class SessionEnd(MemberView):
    @operation("sessions_end", answer=SessionSerializer)
    def post(self, session_id: UUID) -> GameSession:
        """End the live session (GM)."""
        return session_end(actor=self.viewer, session_id=session_id)


class SessionCancel(MemberView):
    @operation("sessions_cancel", answer=SessionSerializer)
    def post(self, session_id: UUID) -> GameSession:
        """Call a planned session off (GM)."""
        return session_cancel(actor=self.viewer, session_id=session_id)


class SessionRestore(MemberView):
    @operation("sessions_restore", answer=SessionSerializer)
    def post(self, session_id: UUID) -> GameSession:
        """Take a cancellation back (GM)."""
        return session_restore(actor=self.viewer, session_id=session_id)


class ReplyList(MemberView):
    @operation("replies_list", answer=list_of(ReplySerializer))
    def get(self, session_id: UUID) -> Page:
        """List who has said whether they will come."""
        (plan,) = plans(self.viewer, [get_session(self.viewer, session_id)])
        return Page.of_all(
            Reply(member=member, answer=answer)
            for answer, members in plan.members_by_answer.items()
            if answer
            for member in members
        )

    @operation("replies_set", body=NewReplySerializer, answer=ReplySerializer)
    def post(self, session_id: UUID) -> Reply:
        """Say whether you will come, or change your answer."""
        return session_reply(actor=self.viewer, session_id=session_id, **self.body)
