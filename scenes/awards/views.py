from functools import partial
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.form_handling import errors_shown_on, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.access.sessions import played_sessions
from campaigns.models import GameSession, Member
from campaigns.policies import gms_only, members_only
from rolls.live.dialogs import dialog, dialog_done
from rolls.live.patches import attempt, outcome_of
from scenes.access.awards import get_award, visible_awards
from scenes.actions import awards as actions
from scenes.awards.forms import AwardForm

PAGE_SIZE = 50
LATEST = 3  # Beside the form, so that a slip can be undone and nothing is given twice.


@members_only
@require_safe
def award_list(request: PageRequest, viewer: Member) -> HttpResponse:
    page = Paginator(visible_awards(viewer), PAGE_SIZE).get_page(request.GET.get("page"))
    return TemplateResponse(request, "scenes/awards/list.html", {"page": page})


@members_only
@require_safe
def award(request: PageRequest, viewer: Member, award_id: UUID) -> HttpResponse:
    context = {"award": get_award(viewer, award_id)}
    return TemplateResponse(request, "scenes/awards/page.html", context)


@gms_only
@require_http_methods(["GET", "POST"])
def award_give(request: PageRequest, viewer: Member) -> HttpResponse:
    session, form = _session_in(request, viewer), AwardForm(viewer, posted(request))
    if form.is_valid():
        with errors_shown_on(form):
            session_id = session.id if session else None
            given = actions.award_give(actor=viewer, session_id=session_id, **form.arguments)
            if request.htmx:
                return dialog_done(request, viewer)
            messages.success(request, "The award is on their sheets.")
            return redirect(given)
    title = f"Award for {session}" if session else "Award the party"
    latest = visible_awards(viewer)[:LATEST]
    return dialog(request, title, "scenes/awards/form.html", form=form, latest=latest)


@gms_only
@repeatable
@require_POST
def award_undo(request: PageRequest, viewer: Member, award_id: UUID) -> HttpResponse:
    failure = attempt(partial(actions.award_undo, actor=viewer, award_id=award_id))
    context = {"award": get_award(viewer, award_id), "viewer": viewer}
    drawn = render_to_string("scenes/awards/award.html", context)
    return outcome_of(request, viewer, failure, drawn=[drawn])


def _session_in(request: PageRequest, viewer: Member) -> GameSession | None:
    if "session" not in request.GET:
        return None
    try:
        return get_object_or_404(played_sessions(viewer), id=UUID(request.GET.get("session")))
    except ValueError:
        raise Http404 from None
