from bridges.models.discord import DiscordWebhook
from bridges.models.discord_links import DiscordChannel, DiscordCode, DiscordUser

__all__ = ["DiscordChannel", "DiscordCode", "DiscordUser", "DiscordWebhook"]
