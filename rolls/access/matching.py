"""Conditions on a viewer's rolls that match only what `roll_view.see` would show them."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from campaigns.access.characters import known_characters
from campaigns.models import Member
from campaigns.searching import search_words
from campaigns.systems import GAMELESS
from campaigns.systems.sheets import SKILL
from campaigns.text import fold
from campaigns.text_index import in_short_index
from rolls.access.visibility import Level, name_shown, sees_at_least, skill_shown, word_shown
from rolls.models import Side
from rolls.models.indexes import SPELT_SEARCH_TEXT

K = TypeVar("K")


def has_side(viewer: Member, condition: Q) -> Q:
    return Q(Exists(_sides_of_the_roll(viewer, condition)))


def has_common_side(viewer: Member, condition: Q) -> Q:
    """Asked of one roll at a time, so that a page is done once it is full.

    Given EXISTS and a long condition, PostgreSQL expects few sides and gathers them all first.
    """
    return Q(IsNull(Subquery(_sides_of_the_roll(viewer, condition).values("id")[:1]), False))


def _sides_of_the_roll(viewer: Member, condition: Q) -> QuerySet[Side]:
    return Side.objects.filter(condition, campaign=viewer.campaign, roll=OuterRef("id"))


def involves(viewer: Member, member_id: UUID) -> Q:
    """The rolls that a member made, or played a side of."""
    played = Q(players__contains=[member_id])
    if member_id != viewer.id:
        played &= sees_at_least(viewer, Level.OUTCOME)
    return played | Q(author=member_id)


def is_against(viewer: Member, npc_ids: Collection[UUID | str]) -> Q:
    """The rolls whose cards say that they were against one of these NPCs."""
    against = Q(against__in=npc_ids)
    if viewer.is_gm:
        return against
    was_known = sees_at_least(viewer, Level.OUTCOME) & Q(against_known=True)
    return against & (sees_at_least(viewer, Level.ALL) | was_known)


def has_words(viewer: Member, query: str) -> Q:
    """Every word of the query, as any part of a word."""
    words = search_words(query)
    names, condition = NamesToday(viewer, words), Q()
    for word in words:
        stored = word_shown(viewer, word) & in_short_index(SPELT_SEARCH_TEXT, word)
        condition &= stored | names.rolls_with(word)
    return condition


class NamesToday:
    """A roll's search text has the names of its day. This finds it by what they are now."""

    def __init__(self, viewer: Member, words: Collection[str]) -> None:
        def matching(names: Iterable[tuple[K, str]]) -> dict[K, str]:
            folded = ((key, fold(name)) for key, name in names)
            return {key: name for key, name in folded if any(word in name for word in words)}

        self.viewer, campaign = viewer, viewer.campaign
        self.characters = matching(known_characters(viewer).values_list("id", "name"))
        self.members = matching(campaign.members.values_list("id", "name"))
        self.tricks = matching(campaign.saved_tests.values_list("id", "name"))
        self.skills = matching(campaign.traits.choices(SKILL).items())
        # No index of the rolls serves a condition on their sides, so only the renamed get one.
        self.rolled_as = self._copies("character", "name", self.characters)
        self.tested_as = self._copies("skill", "tested", self.skills)

    def rolls_with(self, word: str) -> Q:
        def named(names: Mapping[K, str]) -> list[K]:
            return [key for key, name in names.items() if word in name]

        def renamed(names: Mapping[K, str], copies: Iterable[tuple[K, str]]) -> set[K]:
            return {key for key, copy in copies if word in names[key] and word not in copy}

        viewer, rolls = self.viewer, Q()
        if npcs := named(self.characters):
            rolls |= is_against(viewer, npcs)
        if tricks := named(self.tricks):
            rolls |= Q(saved_test__in=tricks)
        if members := named(self.members):
            # Free dice without a character are headed by whoever threw them.
            nameless = Q(kind__in=GAMELESS, character=None) & name_shown(viewer)
            rolls |= Q(system__in=GAMELESS, author__in=members) & has_side(viewer, nameless)
        if characters := renamed(self.characters, self.rolled_as):
            rolls |= has_side(viewer, Q(character__in=characters) & name_shown(viewer))
        if skills := renamed(self.skills, self.tested_as):
            rolls |= has_side(viewer, Q(skill__in=skills) & skill_shown(viewer))
        return rolls

    def _copies(self, column: str, copy: str, keys: Collection[K]) -> list[tuple[K, str]]:
        """Each name that sides have stored for these characters or skills."""
        sides = self.viewer.campaign.sides.filter(Q((f"{column}__in", list(keys))))
        return [(key, fold(name)) for key, name in sides.values_list(column, copy).distinct()]
