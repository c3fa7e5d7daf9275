import re
from collections.abc import Iterable
from typing import Protocol
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.urls.converters import UUIDConverter

from campaigns.access.members import current_members
from campaigns.models import Character, CharacterChange, Member, Portrait, Role
from campaigns.names import NAMING_FIELDS, distinct_names
from engine import two_d10

NEUTRAL = two_d10.Attitude.NEUTRAL.value


class Played(Protocol):
    """A `Character`, or a lighter row of one."""

    @property
    def player_id(self) -> UUID | None: ...


def known_characters(viewer: Member) -> QuerySet[Character]:
    """Those whose names the viewer may know, retired ones included. An NPC's sheet stays closed."""
    characters = viewer.campaign.characters.order_by("is_npc", "name", "created_at", "id")
    return characters if viewer.is_gm else characters.filter(Q(is_npc=False) | Q(introduced=True))


def listed_characters(viewer: Member, asked: Iterable[object] = ()) -> QuerySet[Character]:
    """For a list to choose from, which has an extra only if a link `asked` for it by id."""
    ids = [str(each) for each in asked if re.fullmatch(UUIDConverter.regex, str(each))]
    return known_characters(viewer).filter(Q(is_extra=False) | Q(id__in=ids))


def current_characters(viewer: Member, also: Iterable[UUID | None] = ()) -> QuerySet[Character]:
    """Without the extras of past fights."""
    return known_characters(viewer).filter(Q(is_extra=False) | Q(retired_at=None) | Q(id__in=also))


def known_names(viewer: Member) -> dict[UUID, str]:
    """By id, with namesakes told apart."""
    return distinct_names(current_characters(viewer).only(*NAMING_FIELDS))


def readable_characters(viewer: Member) -> QuerySet[Character]:
    """Those whose sheets the viewer may read."""
    characters = known_characters(viewer)
    return characters if viewer.is_gm else characters.filter(is_npc=False)


def controlled_characters(viewer: Member) -> list[Character]:
    return [each for each in readable_characters(viewer) if controls(viewer, each)]


def party(viewer: Member) -> QuerySet[Character]:
    """The players' characters who have not retired."""
    return known_characters(viewer).filter(is_npc=False, retired_at=None)


def get_known_character(viewer: Member, character_id: UUID) -> Character:
    return get_object_or_404(known_characters(viewer), id=character_id)


def get_character(viewer: Member, character_id: UUID) -> Character:
    return get_object_or_404(readable_characters(viewer), id=character_id)


def get_portrait(viewer: Member, character_id: UUID) -> Portrait:
    return get_object_or_404(Portrait, character=get_character(viewer, character_id))


def controls(viewer: Member, character: Played) -> bool:
    """Whether the viewer edits and rolls this character, and sees their Luck."""
    return viewer.is_gm or (viewer.role == Role.PLAYER and character.player_id == viewer.id)


def get_controlled_character(viewer: Member, character_id: UUID) -> Character:
    character = get_character(viewer, character_id)
    if not controls(viewer, character):
        raise PermissionDenied(f"Only {character}’s player or a GM can do that.")
    return character


def sees_luck(viewer: Member, character: Character) -> bool:
    return viewer.campaign.uses_luck and not character.is_npc and controls(viewer, character)


def visible_changes(viewer: Member, character: Character) -> QuerySet[CharacterChange]:
    """The log of a sheet that the viewer may read, the latest first."""
    changes = character.changes.select_related("author").order_by("-created_at", "label", "id")
    if character.published_at and not viewer.is_gm:
        changes = changes.filter(created_at__gte=character.published_at)
    return changes if controls(viewer, character) else changes.filter(is_luck=False)


def possible_players(viewer: Member) -> QuerySet[Member]:
    return current_members(viewer).exclude(role=Role.SPECTATOR)


def attitudes_of(viewer: Member, npc: Character) -> dict[Character, str]:
    """How an NPC regards each character in the party. Only GMs are told."""
    if not (viewer.is_gm and npc.is_npc and viewer.campaign.rules.has_attitudes):
        return {}
    stored = dict(npc.attitudes.values_list("character", "value"))
    return {character: stored.get(character.id, NEUTRAL) for character in party(viewer)}
