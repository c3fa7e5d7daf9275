from uuid import UUID

from rest_framework import serializers

from campaigns.access.sessions import get_session
from campaigns.actions.attendance import session_set_attendance
from campaigns.api.base.operations import operation
from campaigns.api.base.serializers import Data, Input, Shape
from campaigns.api.base.views import MemberView
from campaigns.models import GameSession
from rolls.history.participants import likely_attendees


class AttendanceSerializer(Shape):
    members = serializers.ListField(
        child=serializers.UUIDField(), help_text="Empty until a GM records who attended."
    )
    suggested = serializers.ListField(
        child=serializers.UUIDField(),
        help_text="The GMs, and the players who said yes or who rolled or posted in the open.",
    )


class NewAttendanceSerializer(Input):
    members = serializers.ListField(child=serializers.UUIDField())


class SessionAttendance(MemberView):
    @operation("attendance_read", answer=AttendanceSerializer)
    def get(self, session_id: UUID) -> Data:
        """Read who attended a session."""
        return self._of(get_session(self.viewer, session_id))

    @operation("attendance_set", body=NewAttendanceSerializer, answer=AttendanceSerializer)
    def put(self, session_id: UUID) -> Data:
        """Record who attended a session that has started (GM)."""
        session = session_set_attendance(actor=self.viewer, session_id=session_id, **self.body)
        return self._of(session)

    def _of(self, session: GameSession) -> Data:
        suggested = likely_attendees(self.viewer, session) if session.started_at else []
        return {"members": session.attended, "suggested": suggested}
