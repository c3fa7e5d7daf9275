"""Comparing a note with an earlier version, and bringing that back."""

from contextlib import nullcontext
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed
from accounts.turns import slow_work
from campaigns.access.notes import earlier_versions, get_note, get_version, may_edit
from campaigns.actions.notes import note_restore
from campaigns.differences import Passage, differences
from campaigns.forms.notes import VersionForm
from campaigns.models import Member
from campaigns.policies import members_only
from campaigns.rendering import LONG_TEXTS, SHORT


@members_only
def versions(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note = get_note(viewer, note_id)
    earlier = earlier_versions(viewer, note)
    if "version" not in request.GET:
        chosen = earlier.first()
    elif (form := VersionForm(request.GET)).is_valid():
        chosen = get_version(viewer, note, form.cleaned_data["version"])
    else:
        raise Http404
    context = {
        "note": note,
        "revision": note.revision_for(viewer),
        "versions": earlier.defer("body"),
        "chosen": chosen,
        "may_edit": may_edit(viewer, note),
    }
    if chosen:
        text = chosen.text_for(viewer)
        context |= {
            "chosen_text": text,
            "chosen_save": chosen.last_save_for(viewer),
            "passages": _passages(text, note.text_for(viewer)),
        }
    return TemplateResponse(request, "campaigns/notes/versions.html", context)


@members_only
@require_POST
def restore(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note, form = get_note(viewer, note_id), VersionForm(request.POST)
    with errors_flashed(request):
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        version_id, revision = form.cleaned_data["version"], form.cleaned_data["revision"]
        note_restore(actor=viewer, note_id=note_id, version_id=version_id, revision=revision)
        messages.success(request, "That version is back. The one it replaced is kept too.")
        return redirect(note)
    return redirect(note.versions_url)


def _passages(old: str, new: str) -> list[Passage]:
    with slow_work(LONG_TEXTS) if min(len(old), len(new)) > SHORT else nullcontext():
        return differences(old, new)
