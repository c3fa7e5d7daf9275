from typing import NamedTuple

from django import template

from campaigns.models import Member
from scenes.access.items import Holder, items_of, keeps
from scenes.access.stash import possible_money
from scenes.belongings.wording import counted, modifier_of
from scenes.models import Item

register = template.Library()
register.filter(counted)
register.filter(modifier_of)


class Belongings(NamedTuple):
    holder: Holder
    items: list[Item]
    can_change: bool
    may_have_money: bool


@register.simple_tag
def belongings_of(viewer: Member, holder: Holder) -> Belongings:
    items, counters = items_of(viewer, holder), possible_money(viewer.campaign)
    return Belongings(holder, list(items), keeps(viewer, holder), bool(counters))
