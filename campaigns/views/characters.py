"""The list of characters, and making, editing and passing on one of them."""

from dataclasses import asdict
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.once.pages import keyed_by_its_token
from campaigns.access.characters import (
    get_character,
    get_controlled_character,
    known_names,
    listed_characters,
)
from campaigns.access.health import gauges_of
from campaigns.access.roles import require_gm, require_player_or_gm
from campaigns.actions import characters as actions
from campaigns.forms.characters import CharacterForm, HandOverForm, PlayerForm
from campaigns.models import Character, Member
from campaigns.policies import gms_only, members_only
from campaigns.searching import has_every_word
from campaigns.sheets.display import sheet_summary
from campaigns.sheets.ties import obstacle_to_deleting, obstacle_to_turning
from campaigns.views.editing import saves_in_turn

PAGE_SIZE = 120


@members_only
def characters(request: HttpRequest, viewer: Member) -> HttpResponse:
    query, retired = request.GET.get("q", "").strip(), "retired" in request.GET
    known = listed_characters(viewer).select_related("player").defer("gear")
    listed = known.filter(retired_at__isnull=not retired)
    found = [c for c in listed if has_every_word(c.name, query)]
    found.sort(key=lambda c: (c.is_npc, c.player_id != viewer.id))
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    names = known_names(viewer)
    context = {
        "query": query,
        "retired": retired,
        "has_retired": known.exclude(retired_at=None).exists(),
        "page": page,
        "party": [
            (c, names[c.id], sheet_summary(c), gauges_of(viewer, c)) for c in page if not c.is_npc
        ],
        "npcs": [
            (c, names[c.id], sheet_summary(c) if viewer.is_gm else []) for c in page if c.is_npc
        ],
    }
    return TemplateResponse(request, "campaigns/characters/list.html", context)


@members_only
@keyed_by_its_token
def character_create(request: HttpRequest, viewer: Member, is_npc: bool = False) -> HttpResponse:
    if is_npc:
        require_gm(viewer)
    require_player_or_gm(viewer)
    data = request.POST or None
    form = CharacterForm(data, Character(campaign=viewer.campaign, is_npc=is_npc))
    player_form = PlayerForm(data, viewer) if viewer.is_gm and not is_npc else None
    if form.is_valid() and (player_form is None or player_form.is_valid()):
        with errors_shown_on(form):
            character = actions.character_create(
                actor=viewer,
                is_npc=is_npc,
                player_id=player_form.player_id if player_form else None,
                **asdict(form.edit),
            )
            is_first = not viewer.is_gm and viewer.characters.count() == 1
            return redirect("table", viewer.campaign_id) if is_first else redirect(character)
    context = {"form": form, "player_form": player_form, "is_npc": is_npc}
    return form_page(request, "campaigns/characters/create.html", context)


@members_only
@saves_in_turn
def character_edit(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_controlled_character(viewer, character_id)
    form = CharacterForm(request.POST or None, character)
    if form.is_valid():
        with errors_shown_on(form):
            actions.character_update(actor=viewer, character_id=character_id, **asdict(form.edit))
            return redirect(character)
    context = {"form": form, "character": character}
    return form_page(request, "campaigns/characters/edit.html", context)


@members_only
@saves_in_turn
def character_hand_over(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_controlled_character(viewer, character_id)
    form = HandOverForm(request.POST or None, viewer, character.player)
    if form.is_valid():
        with errors_shown_on(form):
            if form.changes:
                actions.character_hand_over(
                    actor=viewer, character_id=character_id, player_id=form.player_id
                )
            return redirect(character)
    context = {"form": form, "character": character}
    return form_page(request, "campaigns/characters/hand_over.html", context)


@members_only
@require_POST
def character_retire(
    request: HttpRequest, viewer: Member, character_id: UUID, retired: bool
) -> HttpResponse:
    return redirect(
        actions.character_retire(actor=viewer, character_id=character_id, retired=retired)
    )


@gms_only
@require_POST
def character_make_npc(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        npc = actions.character_make_npc(actor=viewer, character_id=character_id)
        messages.success(request, f"{npc} is now an NPC. Only GMs see the sheet.")
    return redirect("character", viewer.campaign_id, character_id)


@gms_only
def character_make_pc(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_character(viewer, character_id)
    form = PlayerForm(posted(request), viewer)
    if form.is_valid():
        with errors_flashed(request):
            actions.character_make_pc(
                actor=viewer, character_id=character_id, player_id=form.player_id
            )
            messages.success(request, f"{character} is now a player’s character.")
        return redirect(character)
    obstacle = obstacle_to_turning(character, into_npc=False)
    return _asking(request, viewer, "make_pc", character, obstacle, form=form)


@gms_only
def character_delete(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    character = get_character(viewer, character_id)
    if request.method == "POST":
        with errors_flashed(request):
            actions.character_delete(actor=viewer, character_id=character_id)
            messages.success(request, f"{character} is deleted.")
            return redirect("characters", viewer.campaign_id)
        return redirect(character)
    return _asking(request, viewer, "delete", character, obstacle_to_deleting(character))


@gms_only
@require_POST
def character_introduce(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        npc = actions.character_introduce(actor=viewer, character_id=character_id)
        messages.success(request, f"The players now know {npc} by name. The sheet stays yours.")
    return redirect("character", viewer.campaign_id, character_id)


@gms_only
@require_POST
def character_copy(request: HttpRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        npc = actions.character_copy(actor=viewer, character_id=character_id)
        messages.success(request, f"This is the copy, {npc}.")
        return redirect(npc)
    return redirect("character", viewer.campaign_id, character_id)


def _asking(
    request: HttpRequest,
    viewer: Member,
    page: str,
    character: Character,
    obstacle: str | None,
    form: PlayerForm | None = None,
) -> HttpResponse:
    """A page that asks before it is done, or says why it cannot be."""
    name = known_names(viewer).get(character.id, character.name)
    context = {"character": character, "name": name, "obstacle": obstacle, "form": form}
    return form_page(request, f"campaigns/characters/{page}.html", context)
