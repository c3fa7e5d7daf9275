"""Planning, moving and cancelling a session, and answering whether one will come."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.once.pages import keyed_by_its_token, repeatable
from accounts.policies import PageRequest
from campaigns.access.sessions import get_session, plans
from campaigns.actions.plans import (
    session_cancel,
    session_plan,
    session_reply,
    session_restore,
    session_update,
)
from campaigns.forms.sessions import (
    SessionDayForm,
    SessionMoveForm,
    SessionPlanForm,
    SessionRenameForm,
)
from campaigns.models import GameSession, Member
from campaigns.policies import gms_only, members_only
from campaigns.views.editing import saves_in_turn


@gms_only
@keyed_by_its_token
def plan(request: PageRequest, viewer: Member) -> HttpResponse:
    form = SessionPlanForm(posted(request))
    if form.is_valid():
        with errors_shown_on(form):
            session_plan(actor=viewer, **form.cleaned_data)
            count = form.cleaned_data["count"]
            planned = "The session is" if count == 1 else f"{count} sessions are"
            messages.success(request, f"{planned} planned. Everyone is asked on their home page.")
            return redirect("sessions", viewer.campaign_id)
    return form_page(request, "campaigns/sessions/plan.html", {"form": form})


@gms_only
@saves_in_turn
def edit(request: PageRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    session = get_session(viewer, session_id)
    form = _edit_form(request, session)
    if form.is_valid():
        with errors_shown_on(form):
            return redirect(session_update(actor=viewer, session_id=session_id, **form.changes))
    return form_page(request, "campaigns/sessions/edit.html", {"form": form, "session": session})


def _edit_form(request: PageRequest, session: GameSession) -> SessionRenameForm:
    """A move from a page that was opened before the session started is refused, and not ignored."""
    data, current = posted(request), {"title": session.title, "planned_for": session.planned_for}
    if "planned_for" in request.POST:
        return SessionMoveForm(data, current)
    if "planned_day" in request.POST or (session.is_planned and session.planned_day):
        return SessionDayForm(data, session)
    return (SessionMoveForm if session.is_planned else SessionRenameForm)(data, current)


@gms_only
@require_POST
def cancel(request: PageRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        session_cancel(actor=viewer, session_id=session_id)
    return redirect("session", viewer.campaign_id, session_id)


@gms_only
@require_POST
def restore(request: PageRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        session_restore(actor=viewer, session_id=session_id)
    return redirect("session", viewer.campaign_id, session_id)


@members_only
@repeatable
@require_POST
def reply(request: PageRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        answer = request.POST.get("answer", "")
        session = session_reply(actor=viewer, session_id=session_id, answer=answer).session
        if request.htmx:
            context = {"plan": plans(viewer, [session])[0]}
            return TemplateResponse(request, "campaigns/sessions/replies.html", context)
    # A refusal means that the page is out of date, so it is loaded again with the reason.
    if request.htmx:
        return HttpResponseClientRefresh()
    return redirect("session", viewer.campaign_id, session_id)
