from django.urls import URLPattern, URLResolver, include, path

from bridges.api import batches, discord, log_imports

of_discord = [
    path("", discord.Webhook.as_view(), name="discord_webhook"),
    path("test/", discord.WebhookTest.as_view(), name="discord_greet"),
    path("channels/", discord.ChannelList.as_view(), name="discord_channels"),
    path("channels/<str:channel_number>/", discord.ChannelDetail.as_view(), name="discord_untie"),
]

campaign_patterns: list[URLPattern | URLResolver] = [
    *batches.urlpatterns,
    *log_imports.urlpatterns,
    path("discord/", include(of_discord)),
]

urlpatterns = [
    path("account/discord/", discord.OwnLink.as_view(), name="discord_link"),
    path("campaigns/<uuid:campaign_id>/", include(campaign_patterns)),
]
