from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Character, Member, Role


def known_characters(viewer: Member) -> QuerySet[Character]:
    """Those whose names the viewer may know, retired ones included. An NPC's sheet stays closed."""
    characters = viewer.campaign.characters.order_by("is_npc", "name", "id")
    return characters if viewer.is_gm else characters.filter(Q(is_npc=False) | Q(introduced=True))


def readable_characters(viewer: Member) -> QuerySet[Character]:
    """Those whose sheets the viewer may read."""
    characters = known_characters(viewer)
    return characters if viewer.is_gm else characters.filter(is_npc=False)


def get_character(viewer: Member, character_id: UUID) -> Character:
    return get_object_or_404(readable_characters(viewer), id=character_id)


def controls(viewer: Member, character: Character) -> bool:
    """Whether the viewer edits and rolls this character, and sees their Luck."""
    return viewer.is_gm or (viewer.role == Role.PLAYER and character.player_id == viewer.id)
