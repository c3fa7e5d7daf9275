"""The list of sessions, one session's page, and starting and ending one."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed
from campaigns.access import sessions as access
from campaigns.access.notes import recaps
from campaigns.access.polls import open_grids, poll_behind
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from campaigns.forms.sessions import SessionStartForm
from campaigns.models import GameSession, Member
from campaigns.policies import gms_only, members_only

PLAYED_A_PAGE = 20


@members_only
def index(request: HttpRequest, viewer: Member) -> HttpResponse:
    ended = access.played_sessions(viewer).exclude(ended_at=None)
    page = Paginator(ended, PLAYED_A_PAGE).get_page(request.GET.get("page"))
    recap_of = {note.session_id: note for note in recaps(viewer).filter(session__in=list(page))}
    context = {
        "plans": access.plans(viewer, access.upcoming_sessions(viewer)),
        "polls": open_grids(viewer.campaign),
        "cancelled": access.cancelled_sessions(viewer),
        "may_undo_start": _may_undo_start(viewer, viewer.campaign.live_session),
        "page": page,
        "played": [(session, recap_of.get(session.id)) for session in page],
    }
    return TemplateResponse(request, "campaigns/sessions/index.html", context)


@members_only
def detail(request: HttpRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    session = access.get_session(viewer, session_id)
    context = {
        "session": session,
        "plan": access.plans(viewer, [session])[0],
        "poll": poll_behind(viewer, session),
        "attendees": access.attendees(viewer, session),
        "may_undo_start": _may_undo_start(viewer, session),
    }
    return TemplateResponse(request, "campaigns/sessions/detail.html", context)


@gms_only
@require_POST
def start(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = SessionStartForm(request.POST)
    with errors_flashed(request):
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        chosen = form.cleaned_data
        session_start(actor=viewer, session_id=chosen["session"], title=chosen["title"])
    return redirect("table", viewer.campaign_id)


@gms_only
@require_POST
def end(request: HttpRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        session = session_end(actor=viewer, session_id=session_id)
        messages.success(request, f"{session} has ended. Write the recap while it is fresh.")
    return redirect("session", viewer.campaign_id, session_id)


@gms_only
@require_POST
def undo_start(request: HttpRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        session = session_undo_start(actor=viewer, session_id=session_id)
        messages.success(request, "The start is undone.")
        return redirect(session) if session else redirect("sessions", viewer.campaign_id)
    return redirect("session", viewer.campaign_id, session_id)


def _may_undo_start(viewer: Member, session: GameSession | None) -> bool:
    return viewer.can_run and session is not None and not access.why_start_stands(session)
