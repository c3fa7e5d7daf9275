from django import template
from django.conf import settings

from accounts.models import User
from bridges.commands.access import link_of

register = template.Library()


@register.filter
def has_discord_page(user: User) -> bool:
    """A link can still be undone after the host has turned the commands off."""
    return bool(settings.ROLLBOOK_DISCORD_PUBLIC_KEY or link_of(user))
