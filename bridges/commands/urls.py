from django.urls import path

from bridges.commands import views

urlpatterns = [
    path("discord/interactions/", views.interactions, name="discord_interactions"),
    path("account/discord/", views.link, name="discord_link"),
    path("account/discord/unlink/", views.unlink, name="discord_unlink"),
    path("c/<uuid:campaign_id>/discord/channels/", views.channels, name="discord_channels"),
    path("c/<uuid:campaign_id>/discord/channels/untie/", views.untie, name="discord_untie"),
]
