"""Belongings in a campaign's archive, and their hold on characters."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Count, QuerySet

from campaigns import limits
from campaigns.actions.lists import MOST_COUNTERS
from campaigns.archive.fields import Id, Key, Name, Number, Reference, Text, Time
from campaigns.archive.records import Parts, Record, require
from campaigns.models import Campaign, Character, Member, SavedTest
from campaigns.sheets.counters import COUNTER_SIZE
from campaigns.sheets.ties import CharacterTie
from scenes.access.items import has_items
from scenes.belongings.piles import like
from scenes.models import Item, PastUse, StashChange, StashMoney
from scenes.models.items import (
    ITEM_NOTE_LENGTH,
    ITEMS_TOOL,
    LARGEST_PILE,
    MOST_ITEMS,
    PAST_USES_KEPT,
)
from scenes.models.stash import STASH_TOOL

KEY_LENGTH = 40


class ItemRecord(Record[Item]):
    model, order, tool = Item, ("character__name", "name", "quantity", "id"), ITEMS_TOOL

    id = Id()
    character = Reference(Character, null=True)
    name = Name()
    quantity = Number(0, LARGEST_PILE)
    note = Text(ITEM_NOTE_LENGTH)
    saved_test = Reference(SavedTest, null=True)
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    skill = Text(KEY_LENGTH)
    in_use_since = Time(null=True)

    def complete(self, row: Item, campaign: Campaign, parts: Parts) -> None:
        require(row.can_be_used or not row.in_use, "What is in use is held, and has a modifier.")

    def faults(self, campaign: Campaign) -> Mapping[str, QuerySet[Any]]:
        def beyond(most: int, items: QuerySet[Item]) -> QuerySet[Any]:
            return items.values("character").annotate(count=Count("id")).filter(count__gt=most)

        items, most = campaign.items.all(), limits.ITEMS_IN_USE
        return {
            f"A sheet or the stash has over {MOST_ITEMS} items.": beyond(MOST_ITEMS, items),
            f"A character uses over {most} items.": beyond(most, items.exclude(in_use_since=None)),
        }


class PastUseRecord(Record[PastUse]):
    model, order, tool = PastUse, ("ended_at", "name"), ITEMS_TOOL

    id = Id()
    character = Reference(Character)
    name = Name()
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    skill = Text(KEY_LENGTH)
    in_use_since = Time()
    ended_at = Time()

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "past uses of items", campaign.past_uses.count(), PAST_USES_KEPT


class StashMoneyRecord(Record[StashMoney]):
    model, order, tool = StashMoney, ("counter",), STASH_TOOL

    counter = Key()
    amount = Number(0, COUNTER_SIZE)

    def counts(self, campaign: Campaign) -> Iterator[tuple[str, int, int]]:
        yield "kinds of money in the stash", campaign.stash_money.count(), MOST_COUNTERS


class StashChangeRecord(Record[StashChange]):
    model, order, tool = StashChange, ("created_at", "label"), STASH_TOOL

    id = Id()
    author = Reference(Member)
    label = Text(limits.LABEL_LENGTH, blank=False)
    before = Text(limits.LABEL_LENGTH)
    after = Text(limits.LABEL_LENGTH)
    cause = Text(limits.LABEL_LENGTH)
    created_at = Time()


def _release(character: Character) -> None:
    if has_items(character.campaign):
        character.items.all().delete()
        character.past_uses.all().delete()


def _copy(original: Character, npc: Character) -> None:
    campaign = npc.campaign
    if not has_items(campaign):
        return
    copies = []
    for item in campaign.items.filter(character=original).select_related("saved_test"):
        copies.append(like(item, npc, item.quantity))
        copies[-1].in_use_since = campaign.clock if item.in_use else None
    Item.objects.bulk_create(copies)


ITEMS_TIE = CharacterTie(lambda _: None, lambda _: None, _release, _copy)
