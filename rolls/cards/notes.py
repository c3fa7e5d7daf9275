"""A GM hiding a note on a roll, and showing it again."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed
from campaigns.models import Member
from campaigns.policies import gms_only
from rolls.actions.notes_and_stars import roll_note_hide


@gms_only
@require_POST
def hide(
    request: HttpRequest, viewer: Member, roll_id: UUID, roll_note_id: UUID, hidden: bool
) -> HttpResponse:
    page = reverse("roll", args=[viewer.campaign_id, roll_id], query=request.GET or None)
    with errors_flashed(request):
        roll_note_hide(
            actor=viewer,
            roll_id=roll_id,
            note_id=roll_note_id,
            hidden=hidden,
            all_by_author="all_by_author" in request.POST,
        )
        messages.success(
            request,
            "Hidden from everyone but the GMs and its author." if hidden else "Shown again.",
        )
        return redirect(f"{page}#note-{roll_note_id}")
    return redirect(page)  # The reason is at its top.
