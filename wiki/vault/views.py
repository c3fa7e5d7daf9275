from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts.actions.tasks import task_end
from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.models import Task
from accounts.once.pages import FIELD as ONCE
from accounts.once.pages import repeatable
from accounts.views.tasks import follow
from campaigns.access.roles import require_importer
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.spreadsheets.encodings import WESTERN
from rolls.history.exports.streaming import file_response
from wiki.access.vault import imports
from wiki.actions.vault import vault_import, vault_upload
from wiki.vault.exporting import CONTENT_TYPE, vault_chunks
from wiki.vault.forms import ConfirmationForm, VaultForm
from wiki.vault.importing import preview_of


def vault_response(viewer: Member) -> StreamingHttpResponse:
    ending = f"-wiki-{timezone.localdate()}.zip"
    return file_response(vault_chunks(viewer), CONTENT_TYPE, viewer.campaign.name, ending)


@members_only
@require_GET
@never_cache
def download(request: HttpRequest, viewer: Member) -> StreamingHttpResponse:
    return vault_response(viewer)


@gms_only
@repeatable  # Its task knows a second sending, and an upload is too slow for the key's transaction.
def upload(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_importer(viewer)
    form = VaultForm(posted(request), request.FILES or None)
    if form.is_valid():
        with errors_shown_on(form):
            task = vault_upload(
                actor=viewer,
                file=form.cleaned_data["file"],
                code_page=form.cleaned_data["code_page"] or WESTERN,
                key=request.POST.get(ONCE, ""),
            )
            return redirect(task.url if task.state == Task.State.HELD else task)
    return form_page(request, "wiki/vault/upload.html", {"form": form})


@gms_only
@repeatable  # A task is released once, and may then have to run here, outside a transaction.
@never_cache
def preview(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_importer(viewer)
    form = ConfirmationForm(posted(request))
    if form.is_valid():
        chosen = form.cleaned_data
        return follow(vault_import(actor=viewer, task_id=chosen["upload"], copies=chosen["copies"]))
    task = imports(viewer).first()
    if task and task.state == Task.State.HELD:
        with errors_flashed(request):
            context = {"form": form, "task": task, "plan": preview_of(viewer, task)}
            return form_page(request, "wiki/vault/preview.html", context)
        task_end(task, Task.State.CANCELLED)
    elif task:
        return redirect(task)
    return redirect("vault_import", viewer.campaign_id)
