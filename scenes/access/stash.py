"""The party's stash, which every member sees."""

from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.models import Campaign, Member
from campaigns.sheets.counters import NAMES_OF_MONEY, Counter
from rolls.effects.prices import PRICE
from rolls.models import Effect
from scenes.models.stash import STASH_TOOL, StashChange


class Sum(NamedTuple):
    counter: Counter
    amount: int


def stash_money(campaign: Campaign) -> list[Sum]:
    """Of each counter that it has ever held, in the campaign's order."""
    if STASH_TOOL not in campaign.tools_used or not campaign.counters:
        return []
    held = dict(campaign.stash_money.values_list("counter", "amount"))
    return [Sum(each, held[key]) for key, each in campaign.counters_by_key.items() if key in held]


def stash_changes(viewer: Member) -> QuerySet[StashChange]:
    changes = viewer.campaign.stash_changes.select_related("author")
    return changes.order_by("-created_at", "label", "id")


def money_counters(campaign: Campaign) -> list[Counter]:
    """Those that are named like money, that a price was paid in, or that the stash has held."""
    counters = possible_money(campaign)
    keys = {each.key for each in counters if each.is_named_with(NAMES_OF_MONEY)}
    if len(keys) < len(counters):
        paid = Effect.objects.filter(roll__campaign=campaign, kind=PRICE, undone_at=None)
        keys.update(paid.filter(character__is_npc=False).values_list("counter", flat=True))
        keys.update(each.counter.key for each in stash_money(campaign))
    return [each for each in counters if each.key in keys]


def possible_money(campaign: Campaign) -> list[Counter]:
    return [each for each in campaign.counters_by_key.values() if not each.is_health]


def movable_counters(viewer: Member) -> list[Counter]:
    """Money. A GM may also move any other counter but health, and those come last."""
    money = money_counters(viewer.campaign)
    others = possible_money(viewer.campaign) if viewer.is_gm else []
    return [*money, *(each for each in others if each not in money)]
