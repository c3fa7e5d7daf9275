"""Conditions on a viewer's rolls that match only what `roll_view.see` would show them."""

import re
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.lookups import Contains

from campaigns.models import Member
from campaigns.text import fold
from rolls.access.visibility import Level, sees_at_least, word_shown
from rolls.models import Side
from rolls.models.indexes import SPELT_SEARCH_TEXT, spelt_out

TRIGRAM = re.compile(r"[a-z0-9]{3}")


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
        condition &= word_shown(viewer, word)
        if word.isprintable() and not TRIGRAM.search(word):
            condition &= Q(Contains(SPELT_SEARCH_TEXT, spelt_out(Value(word))))
    return condition
