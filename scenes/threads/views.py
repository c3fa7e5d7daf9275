from functools import partial
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.form_handling import errors_shown_on, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.views.editing import saves_in_turn
from rolls.access.rolls import get_roll, see_all
from rolls.live.dialogs import dialog, dialog_done
from rolls.live.patches import attempt, outcome_of
from scenes.access.threads import get_thread, see_threads, visible_threads
from scenes.actions import threads as actions
from scenes.models import Thread
from scenes.threads.events import as_html
from scenes.threads.forms import NewThreadForm, ThreadForm

PAGE_SIZE = 50


@members_only
@require_safe
def thread_list(request: PageRequest, viewer: Member) -> HttpResponse:
    settled = "settled" in request.GET
    pages = Paginator(visible_threads(viewer, settled=settled), PAGE_SIZE)
    page = pages.get_page(request.GET.get("page"))
    context = {"page": page, "threads": see_threads(page, viewer), "settled": settled}
    return TemplateResponse(request, "scenes/threads/page.html", context)


@gms_only
@require_http_methods(["GET", "POST"])
def thread_note(request: PageRequest, viewer: Member, roll_id: UUID) -> HttpResponse:
    kind = actions.thread_due(get_roll(viewer, roll_id))
    form = NewThreadForm(posted(request), initial={"kind": kind}, auto_id="thread-%s")
    if form.is_valid():
        with errors_shown_on(form):
            thread = actions.thread_note(actor=viewer, roll_id=roll_id, **form.cleaned_data)
            return dialog_done(request, viewer, **_pieces(viewer, thread))
    return dialog(request, f"Note the {kind or 'thread'}", form=form, submit="Note it")


@gms_only
@require_http_methods(["GET", "POST"])
@saves_in_turn
def thread_edit(request: PageRequest, viewer: Member, thread_id: UUID) -> HttpResponse:
    thread = get_thread(viewer, thread_id)
    current = {"text": thread.text, "shared": thread.shared}
    form = ThreadForm(posted(request), current, auto_id="thread-%s")
    if form.is_valid():
        with errors_shown_on(form):
            thread = actions.thread_update(actor=viewer, thread_id=thread_id, **form.changes)
            return dialog_done(request, viewer, **_pieces(viewer, thread))
    return dialog(request, f"Edit the {thread.kind}", form=form, submit="Save")


@gms_only
@repeatable
@require_POST
def thread_settle(
    request: PageRequest, viewer: Member, thread_id: UUID, settled: bool
) -> HttpResponse:
    failure = attempt(
        partial(actions.thread_update, actor=viewer, thread_id=thread_id, settled=settled)
    )
    return outcome_of(request, viewer, failure, **_pieces(viewer, get_thread(viewer, thread_id)))


def _pieces(viewer: Member, thread: Thread) -> dict[str, object]:
    rows = list(map(as_html, see_threads([thread], viewer)))
    return {"drawn": rows, "rolls": see_all([thread.roll], viewer)}
