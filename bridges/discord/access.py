from bridges.models import DiscordUser, DiscordWebhook
from campaigns.models import Member


def webhook_of(viewer: Member) -> DiscordWebhook | None:
    """Its settings and its troubles are for GMs."""
    return DiscordWebhook.objects.filter(campaign=viewer.campaign).first() if viewer.is_gm else None


def has_channel(viewer: Member) -> bool:
    return DiscordWebhook.objects.filter(campaign=viewer.campaign, is_gone=False).exists()


def is_linked(viewer: Member) -> bool:
    return DiscordUser.objects.filter(user__members=viewer).exists()
