from typing import Any

from django.http import Http404

from campaigns.models import Campaign
from campaigns.systems.sheets import Trait


def get_editable_trait(campaign: Campaign, key: str) -> Trait:
    trait = campaign.traits.by_key.get(key)
    if trait is None or not campaign.rules.kinds[trait.kind].editable:
        raise Http404
    return trait


def get_counter(campaign: Campaign, key: str) -> dict[str, Any]:
    counters: list[dict[str, Any]] = campaign.counters
    for counter in counters:
        if counter["key"] == key:
            return counter
    raise Http404
