"""One person's rolls in all their campaigns."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member
from rolls.access.matching import involves
from rolls.history.filters import RollFilter, Rolls

# These mean the same in every campaign.
COMMON_FILTERS = (
    *("q", "success", "opposed", "since", "until"),
    *("typed", "amended", "voided", "starred"),
)


def in_each_campaign(places: QuerySet[Member], asked: Mapping[str, Any]) -> list[RollFilter]:
    data = {name: value for name in COMMON_FILTERS if (value := asked.get(name))}
    viewers = places.order_by("campaign__name", "campaign")
    return [RollFilter(data, viewer=viewer) for viewer in viewers]


def own_rolls(filters: Iterable[RollFilter]) -> Mapping[Member, Rolls]:
    return {each.viewer: each.qs.filter(involves(each.viewer, each.viewer.id)) for each in filters}
