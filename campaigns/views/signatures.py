"""Choosing the saved tests that a sheet lists."""

from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed
from accounts.policies import PageRequest
from campaigns.access.characters import get_controlled_character
from campaigns.actions.signatures import signature_set
from campaigns.models import Member
from campaigns.policies import members_only

CHOICE = forms.UUIDField(error_messages=dict.fromkeys(("required", "invalid"), "Choose one first."))


@members_only
@require_POST
def signature(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_controlled_character(viewer, character_id)
    with errors_flashed(request):
        signature_set(
            actor=viewer,
            character_id=character_id,
            saved_test_id=CHOICE.clean(request.POST.get("saved_test")),
            marked=request.POST.get("marked") != "no",
        )
    return redirect(f"{character.get_absolute_url()}#signatures")
