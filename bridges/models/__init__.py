from bridges.models.discord import DiscordWebhook

__all__ = ["DiscordWebhook"]
