from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed
from campaigns.access.notes import earlier_versions, get_note
from campaigns.actions.notes import secret_reveal
from campaigns.models import Member, Note
from campaigns.policies import gms_only


@gms_only
@require_POST
def reveal(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    note = get_note(viewer, note_id)
    with errors_flashed(request):
        note = secret_reveal(actor=viewer, note_id=note_id, key=request.POST.get("block", ""))
        messages.success(request, _revealed(viewer, note))
    return redirect(note)


def _revealed(viewer: Member, note: Note) -> str:
    if note.is_secret:
        said = "That is no longer a secret block. Players will read it once they can read the rest."
    else:
        said = f"The secret is revealed to {'its readers' if note.readers else 'everyone'}."
    before = earlier_versions(viewer, note).values_list("id", flat=True).first()
    if before is None:
        return said
    return format_html(
        '{} <a href="{}?version={}">Take it back</a>', said, note.versions_url, before
    )
