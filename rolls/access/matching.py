"""Conditions on a viewer's rolls that match only what `roll_view.see` would show them."""

import re
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.lookups import Contains

from campaigns.models import Member
from campaigns.text import fold
from rolls.access.visibility import Level, sees_at_least
from rolls.models import Side
from rolls.models.indexes import SPELT_SEARCH_TEXT, spelt_out

TRIGRAM = re.compile(r"[a-z0-9]{3}")


def name_shown(viewer: Member) -> Q:
    """Among the sides of visible rolls, those that the viewer can put a name to."""
    return _shown(viewer, when_veiled=Q(name_known=True))


def tested_shown(viewer: Member) -> Q:
    """Among the sides of visible rolls, those whose skill and kind of test the viewer knows."""
    return _shown(viewer, when_veiled=Q(is_npc=False))


def dice_shown(viewer: Member) -> Q:
    return tested_shown(viewer) & sees_at_least(viewer, Level.OUTCOME, "roll__")


def has_side(viewer: Member, condition: Q) -> Q:
    return Q(Exists(Side.objects.filter(condition, campaign=viewer.campaign, roll=OuterRef("id"))))


def involves(viewer: Member, member_id: UUID) -> Q:
    """The rolls that a member made, or played a side of."""
    played = Q(players__contains=[member_id])
    if member_id != viewer.id:
        played &= sees_at_least(viewer, Level.OUTCOME)
    return played | Q(author=member_id)


def has_words(viewer: Member, query: str) -> Q:
    """Every word of the query, as any part of a word."""
    condition = Q()
    for word in dict.fromkeys(fold(query).split()):
        found = Q(search_open__contains=word)
        condition &= found | Q(search_secret__contains=word) if viewer.is_gm else found
        if word.isprintable() and not TRIGRAM.search(word):
            condition &= Q(Contains(SPELT_SEARCH_TEXT, spelt_out(Value(word))))
    return condition


def _shown(viewer: Member, when_veiled: Q) -> Q:
    if viewer.is_gm:
        return Q()
    veiled = sees_at_least(viewer, Level.OUTCOME, "roll__") & when_veiled
    return sees_at_least(viewer, Level.ALL, "roll__") | veiled | Q(player=viewer.id)
