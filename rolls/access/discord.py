from campaigns.models import Member
from rolls.models import DiscordWebhook


def webhook_of(viewer: Member) -> DiscordWebhook | None:
    """Only GMs know whether there is one."""
    return DiscordWebhook.objects.filter(campaign=viewer.campaign).first() if viewer.is_gm else None
