from django import template

from bridges.discord.access import webhook_of
from campaigns.models import Member

register = template.Library()


@register.inclusion_tag("bridges/discord/warning.html")
def discord_warning(viewer: Member) -> dict[str, object]:
    """Tell a GM, on a page that they often open, that posts are not arriving."""
    webhook = webhook_of(viewer)
    return {"problem": webhook.problem if webhook else "", "campaign_id": viewer.campaign_id}
