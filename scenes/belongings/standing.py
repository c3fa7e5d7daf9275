"""How items reach a roll: their modifiers as terms, and their saved tests in the roll form."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns import limits
from campaigns.models import Campaign, Member
from campaigns.systems.values import Term
from rolls.access.rosters import Kit, Roster
from rolls.pipeline.standing import ITEM, Standing, StandingSource
from scenes.access.items import has_items

UNNAMED = "Item"  # An NPC's. A roll in the open shows its number, but the sheet stays closed.
OF_THE_HOLDER = ("character", "character__is_npc", "character__published_at")


class StandingItems(StandingSource):
    def read(
        self, campaign: Campaign, character_ids: Collection[UUID], at: datetime | None
    ) -> Iterator[Standing]:
        if not (has_items(campaign) and character_ids):
            return
        begun = Q(in_use_since__lt=at) if at else Q(in_use_since__isnull=False)
        theirs = Q(begun, character__in=character_ids)
        yield from _standing(campaign.items.filter(theirs), at)
        if at:
            yield from _standing(campaign.past_uses.filter(theirs, ended_at__gt=at), at)

    def spend(self, actor: Member, ids: Collection[UUID]) -> None:
        """No item is help, so a roll uses none up."""


def _standing(uses: QuerySet[Any], at: datetime | None) -> Iterator[Standing]:
    rows = uses.order_by("in_use_since", "name")
    for row in rows.values_list("id", "name", "modifier", "skill", *OF_THE_HOLDER):
        key, name, value, skill, holder, is_npc, published_at = row
        was_npc = is_npc or (at and published_at and at < published_at)
        term = Term(label=UNNAMED if was_npc else name, value=value, kind=ITEM)
        yield Standing(key, name, term, holder, [skill] if skill else [])


def kit_of(roster: Roster) -> Kit:
    """Each character is offered as many tests as they may have signatures, those in use first."""
    campaign = roster.viewer.campaign
    if not has_items(campaign):
        return Kit()
    own = [each.id for each in roster.own_characters]
    held = campaign.items.filter(character__in=own, quantity__gt=0)
    counting = held.filter(Q(saved_test__isnull=False) | Q(in_use_since__isnull=False))
    rows = counting.order_by("in_use_since", "name", "id").values_list(
        "character", "saved_test", "saved_test__retired_at", "in_use_since"
    )
    tests: dict[UUID, set[UUID]] = defaultdict(set)
    uses = []
    for holder, test, retired_at, since in rows:
        if test and not retired_at and len(tests[holder]) < limits.SIGNATURES:
            tests[holder].add(test)
        if since:
            uses.append(since)  # A modifier that changes begins a new use.
    return Kit([(holder, test) for holder in tests for test in tests[holder]], uses)
