from django.http import Http404

from campaigns.models import Campaign
from campaigns.systems.sheets import Trait


def get_editable_trait(campaign: Campaign, key: str) -> Trait:
    trait = campaign.traits.by_key.get(key)
    kind = campaign.rules.kinds.get(trait.kind) if trait else None  # Its list may have gone.
    if not (trait and kind and kind.editable):
        raise Http404
    return trait


def get_counter(campaign: Campaign, key: str) -> dict[str, str]:
    counters: list[dict[str, str]] = campaign.counters
    for counter in counters:
        if counter["key"] == key:
            return counter
    raise Http404
