from bridges.models.discord import DiscordWebhook
from bridges.models.discord_links import DiscordChannel, DiscordUser

__all__ = ["DiscordChannel", "DiscordUser", "DiscordWebhook"]
