from django.urls import path

from rolls.views import discord

urlpatterns = [
    path("c/<uuid:campaign_id>/discord/", discord.discord_settings, name="discord_settings"),
    path("c/<uuid:campaign_id>/discord/test/", discord.discord_greet, name="discord_greet"),
    path("c/<uuid:campaign_id>/discord/remove/", discord.discord_remove, name="discord_remove"),
]
