from django import template
from django.conf import settings

from accounts.models import User
from bridges.commands.access import link_of
from bridges.discord.access import has_channel, is_linked, webhook_of
from campaigns.models import Member

register = template.Library()


@register.filter
def has_discord_page(user: User) -> bool:
    """A link can still be undone after the host has turned the commands off."""
    return bool(settings.ROLLBOOK_DISCORD_PUBLIC_KEY or link_of(user))


@register.inclusion_tag("bridges/discord/warning.html")
def discord_warning(viewer: Member) -> dict[str, object]:
    """Tell a GM, on a page that they often open, that posts are not arriving."""
    webhook = webhook_of(viewer)
    return {"problem": webhook.problem if webhook else "", "campaign_id": viewer.campaign_id}


@register.inclusion_tag("bridges/discord/mention_needs.html")
def discord_mention_needs(viewer: Member) -> dict[str, object]:
    """Tell a member what is missing before they can be mentioned."""
    return {
        "viewer": viewer,
        "has_channel": has_channel(viewer),
        "is_linked": is_linked(viewer),
        "can_link": bool(settings.ROLLBOOK_DISCORD_PUBLIC_KEY),
    }
