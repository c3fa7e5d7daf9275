"""Items are seen by whoever reads their sheet, and those in the stash by every member."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.access.characters import controls, readable_characters
from campaigns.access.roles import require_player_or_gm
from campaigns.models import Campaign, Character, Member
from scenes.models.items import ITEMS_TOOL, Item

Holder = Character | None  # None is the party's stash.


def visible_items(viewer: Member) -> QuerySet[Item]:
    items = viewer.campaign.items.select_related("saved_test").order_by("name", "id")
    return items if viewer.is_gm else items.filter(Q(character=None) | Q(character__is_npc=False))


def items_of(viewer: Member, holder: Holder) -> QuerySet[Item]:
    """It makes no query in a campaign that has never had an item."""
    items = visible_items(viewer).filter(character=holder)
    return items if has_items(viewer.campaign) else items.none()


def has_items(campaign: Campaign) -> bool:
    return ITEMS_TOOL in campaign.tools_used


def get_item(viewer: Member, item_id: UUID) -> Item:
    item = get_object_or_404(visible_items(viewer).select_related("character"), id=item_id)
    if item.character:
        item.character.campaign = viewer.campaign
    return item


def get_own_item(viewer: Member, item_id: UUID) -> Item:
    """One that the viewer may change or give away."""
    item = get_item(viewer, item_id)
    require_player_or_gm(viewer)
    if item.character and not controls(viewer, item.character):
        raise PermissionDenied(f"Only {item.character}’s player or a GM can do that.")
    return item


def keeps(viewer: Member, holder: Holder) -> bool:
    """Whether the viewer may change what this holder has."""
    return viewer.can_play and (holder is None or controls(viewer, holder))


def receivers(viewer: Member) -> QuerySet[Character]:
    """A player gives only to the party: a refusal would tell them what an NPC's sheet holds."""
    return readable_characters(viewer).filter(retired_at=None)
