from django import template

from accounts.models import User
from campaigns.access.places import places_as_only_gm

register = template.Library()


@register.filter
def campaigns_as_only_gm(account: User) -> int:
    return places_as_only_gm(account).count()
