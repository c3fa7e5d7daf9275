from django import template

from campaigns.models import Member
from rolls.access.discord import webhook_of

register = template.Library()


@register.inclusion_tag("rolls/discord/warning.html")
def discord_warning(viewer: Member) -> dict[str, object]:
    """Tell a GM, on a page that they often open, that posts are not arriving."""
    webhook = webhook_of(viewer)
    return {"problem": webhook.problem if webhook else "", "campaign_id": viewer.campaign_id}
