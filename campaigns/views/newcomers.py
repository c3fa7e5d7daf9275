"""What a player who has just joined is offered."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.form_handling import errors_flashed
from campaigns.access.places import (
    needs_a_character,
    unclaimed_places,
    unplayed_characters,
    with_characters,
)
from campaigns.actions.newcomers import character_take
from campaigns.models import Member
from campaigns.policies import members_only


def first_page(member: Member) -> HttpResponse:
    if not needs_a_character(member):
        return redirect("table", member.campaign_id)
    has_a_choice = unplayed_characters(member).exists() or unclaimed_places(member).exists()
    return redirect("welcome" if has_a_choice else "character_create", member.campaign_id)


@members_only
@require_safe
def welcome(request: HttpRequest, viewer: Member) -> HttpResponse:
    context = {
        "may_choose": viewer.can_play and needs_a_character(viewer),
        "characters": unplayed_characters(viewer),
        "places": with_characters(unclaimed_places(viewer), viewer),
    }
    return TemplateResponse(request, "members/welcome.html", context)


@members_only
@require_POST
def take(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        character = character_take(actor=viewer, character_id=character_id)
        messages.success(request, f"You now play {character}.")
        return redirect("table", viewer.campaign_id)
    return redirect("welcome", viewer.campaign_id)
