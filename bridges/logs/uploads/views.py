from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.models import Task
from accounts.once.pages import FIELD as ONCE
from accounts.once.pages import repeatable
from accounts.views.tasks import answer_with, follow
from bridges.access.batches import see_batches, visible_batches
from bridges.access.log_uploads import get_upload, open_upload
from bridges.actions.log_uploads import log_upload, log_upload_import, why_not_held
from bridges.logs.refusals import CONSOLE_LINE
from bridges.logs.survey import Survey
from bridges.logs.uploads.choices import Choices
from bridges.logs.uploads.forms import PreviewForm, UploadForm
from bridges.logs.uploads.samples import sample_cards
from campaigns.access.roles import require_importer
from campaigns.models import Member
from campaigns.policies import gms_only, members_only


@members_only
@repeatable  # Its task knows a second sending, and an upload is too slow for the key's transaction.
@never_cache
def index(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_bound:
        require_importer(viewer)
    if form.is_valid():
        with errors_shown_on(form):
            file, key = form.cleaned_data["file"], request.POST.get(ONCE, "")
            task = log_upload(actor=viewer, file=file, file_name=file.name, key=key)
            return answer_with(request, task, may_be_quick=not task.is_long)
    context = {
        "form": form,
        "batches": see_batches(visible_batches(viewer), viewer),
        "upload": open_upload(viewer) if viewer.can_run else None,
        "console_line": CONSOLE_LINE,
    }
    return form_page(request, "bridges/logs/index.html", context)


@gms_only
@repeatable  # A task is released once, and may then have to run here, outside a transaction.
@never_cache
def preview(request: HttpRequest, viewer: Member, task_id: UUID) -> HttpResponse:
    require_importer(viewer)
    task = get_upload(viewer, task_id)
    if task.state != Task.State.HELD:
        return _as_it_stands(request, viewer, task)
    survey = Survey.from_json(task.findings)
    form = PreviewForm(posted(request), viewer.campaign, survey, Choices.of(task))
    if form.is_valid():
        with errors_shown_on(form, lambda _: ""):
            return follow(log_upload_import(actor=viewer, task_id=task.id, **vars(form.choices())))
    context = {
        "form": form,
        "task": task,
        "survey": survey,
        "samples": sample_cards(viewer, survey, form.shown_matches()),
    }
    return form_page(request, "bridges/logs/preview.html", context)


def _as_it_stands(request: HttpRequest, viewer: Member, task: Task) -> HttpResponse:
    """For a preview that was left open, or that someone has gone Back to."""
    if task.state == Task.State.CANCELLED:
        messages.error(request, why_not_held(task))
        return redirect("imported_logs", viewer.campaign_id)
    if request.method == "POST" and task.state != Task.State.FAILED:
        messages.info(request, why_not_held(task))
    return redirect(task)
