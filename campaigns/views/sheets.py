"""A character's sheet, and what is done on it during play."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.policies import PageRequest
from campaigns.access.characters import (
    attitudes_of,
    controls,
    get_character,
    known_names,
    sees_luck,
    visible_changes,
)
from campaigns.access.health import gauges_of
from campaigns.access.journal import see_changes
from campaigns.access.saved_tests import saved_tests, signature_tests
from campaigns.actions.attitudes import attitude_set
from campaigns.actions.characters import character_reset_habit
from campaigns.actions.counters import counter_adjust
from campaigns.actions.luck import luck_grant
from campaigns.forms.counters import CounterStepForm
from campaigns.models import Member
from campaigns.policies import gms_only, members_only
from campaigns.sheets.display import sheet_habits, sheet_sections
from engine import two_d10

RECENT_CHANGES = 5


@members_only
def character(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_character(viewer, character_id)
    can_edit = viewer.can_play and controls(viewer, character)
    names, attitudes = known_names(viewer), attitudes_of(viewer, character)
    sections = sheet_sections(character)
    signatures = list(signature_tests(viewer, character))
    context = {
        "character": character,
        "name": names.get(character.id, character.name),
        "can_edit": can_edit,
        "can_roll": can_edit and not character.retired_at,
        "sees_luck": sees_luck(viewer, character),
        "sections": sections,
        "needs_the_table": not any(section.rollable for section in sections),
        "habits": sheet_habits(character),
        "signatures": signatures,
        "other_tests": [test for test in saved_tests(viewer) if test not in signatures]
        if can_edit
        else [],
        "counts": gauges_of(viewer, character),
        "attitudes": [(other, names[other.id], value) for other, value in attitudes.items()],
        "attitude_levels": [level.value for level in two_d10.Attitude],
        "changes": see_changes(viewer, visible_changes(viewer, character)[:RECENT_CHANGES]),
    }
    return TemplateResponse(request, "campaigns/characters/sheet.html", context)


@members_only
@require_POST
def counter_step(
    request: PageRequest, viewer: Member, character_id: UUID, key: str
) -> HttpResponse:
    form = CounterStepForm(request.POST)
    try:
        if not form.is_valid():
            raise ValidationError(form.errors.as_data().get("amount") or "Press − or +.")
        counter_adjust(actor=viewer, character_id=character_id, key=key, amount=form.step)
    except ValidationError as error:
        return _refused(request, viewer, character_id, error)
    return redirect("character", viewer.campaign_id, character_id)


@members_only
@require_POST
def habit_reset(
    request: PageRequest, viewer: Member, character_id: UUID, trait_key: str
) -> HttpResponse:
    character = character_reset_habit(actor=viewer, character_id=character_id, skill=trait_key)
    skill = character.campaign.traits.by_key[trait_key]
    messages.success(request, f"{character} rolls {skill.name} as the GM’s list has it.")
    return redirect(character)


@gms_only
@require_POST
def character_luck_grant(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    try:
        return redirect(luck_grant(actor=viewer, character_id=character_id))
    except ValidationError as error:
        return _refused(request, viewer, character_id, error)


@gms_only
@require_POST
def attitude(
    request: PageRequest, viewer: Member, npc_id: UUID, character_id: UUID
) -> HttpResponse:
    value = request.POST.get("value", "")
    try:
        attitude_set(actor=viewer, npc_id=npc_id, character_id=character_id, value=value)
    except ValidationError as error:
        return _refused(request, viewer, npc_id, error)
    return redirect("character", viewer.campaign_id, npc_id)


def _refused(
    request: PageRequest, viewer: Member, character_id: UUID, error: ValidationError
) -> HttpResponse:
    """htmx swaps in one panel of the sheet, which would leave a flashed message out."""
    reason = " ".join(error.messages)
    if request.htmx:
        return HttpResponseBadRequest(reason, content_type="text/plain; charset=utf-8")
    messages.error(request, reason)
    return redirect("character", viewer.campaign_id, character_id)
