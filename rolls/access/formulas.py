"""The free dice that someone has saved, or has rolled lately."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Member, Role
from campaigns.systems.free_dice import FREE_DICE
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import Level
from rolls.models import Formula

RECENT_FORMULAS = 6
ROLLS_LOOKED_AT = 60


def visible_formulas(viewer: Member) -> QuerySet[Formula]:
    """The viewer's own, and those of the characters that they control."""
    usable = Q(member=viewer)
    if viewer.is_gm:
        usable |= Q(member=None)
    elif viewer.role == Role.PLAYER:
        usable |= Q(character__player=viewer)
    return viewer.campaign.formulas.filter(usable).order_by("name", "id")


def formulas_of(viewer: Member, character_id: UUID | None) -> QuerySet[Formula]:
    return visible_formulas(viewer).filter(character=character_id)


def get_formula(viewer: Member, formula_id: UUID) -> Formula:
    return get_object_or_404(visible_formulas(viewer), id=formula_id)


def recent_formulas(viewer: Member, character_id: UUID | None) -> list[str]:
    """As they were typed, the latest first. Only a roll that is seen in full shows that text."""
    rolls = visible_rolls(viewer, Level.ALL).filter(system=FREE_DICE.key, folded=False)
    rolls = rolls.filter(sides__kind=FREE_DICE.key, sides__character=character_id)
    if character_id is None:
        rolls = rolls.filter(author=viewer)
    setups = rolls.values_list("setup", flat=True)[:ROLLS_LOOKED_AT]
    return list(dict.fromkeys(setup["notation"] for setup in setups))[:RECENT_FORMULAS]
