from bridges.models import DiscordWebhook
from campaigns.models import Member


def webhook_of(viewer: Member) -> DiscordWebhook | None:
    """Only GMs know whether there is one."""
    return DiscordWebhook.objects.filter(campaign=viewer.campaign).first() if viewer.is_gm else None
