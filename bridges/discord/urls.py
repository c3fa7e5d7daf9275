from django.urls import path

from bridges.discord import views

urlpatterns = [
    path("c/<uuid:campaign_id>/discord/", views.discord_settings, name="discord_settings"),
    path("c/<uuid:campaign_id>/discord/test/", views.discord_greet, name="discord_greet"),
    path("c/<uuid:campaign_id>/discord/remove/", views.discord_remove, name="discord_remove"),
]
