"""The page on which a GM says who attended a session."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from accounts.form_handling import errors_flashed, form_page, posted
from accounts.policies import PageRequest
from campaigns.access.sessions import get_session, possible_attendees
from campaigns.actions.attendance import session_set_attendance
from campaigns.forms.edits import EditForm
from campaigns.models import Member, Role
from campaigns.policies import gms_only
from campaigns.views.editing import saves_in_turn
from rolls.history.participants import likely_attendees


class AttendanceForm(EditForm):
    """A box for each member, so that two GMs' corrections are both kept."""

    blanks_missing_fields = True

    def __init__(
        self, data: QueryDict | None, members: Iterable[Member], ticked: Collection[UUID]
    ) -> None:
        super().__init__(data, {str(member_id): True for member_id in ticked})
        for member in members:
            watching = " (spectator)" if member.role == Role.SPECTATOR else ""
            remark = " (has left)" if member.left_at else watching
            self.fields[str(member.id)] = forms.BooleanField(
                label=f"{member}{remark}", required=False
            )

    def attended(self, recorded: Collection[UUID]) -> set[UUID]:
        """A first record is all that was ticked. After that, only what was changed counts."""
        boxes = self.changes if recorded else self.cleaned_data
        said = dict.fromkeys(recorded, True) | {UUID(name): is_on for name, is_on in boxes.items()}
        return {member_id for member_id, was_there in said.items() if was_there}


@gms_only
@saves_in_turn
def session_attendance(request: PageRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    session = get_session(viewer, session_id)
    if not session.started_at:
        messages.error(request, f"{session} has not started, so nobody has attended it yet.")
        return redirect(session)
    ticked = session.attended or likely_attendees(viewer, session)
    form = AttendanceForm(posted(request), possible_attendees(viewer, session, ticked), ticked)
    if form.is_valid():
        with errors_flashed(request):
            members = form.attended(session.attended)
            session_set_attendance(actor=viewer, session_id=session_id, members=members)
        return redirect(session)
    return form_page(request, "rolls/history/attendance.html", {"form": form, "session": session})
