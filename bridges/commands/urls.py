from django.urls import path

from bridges.commands import views

urlpatterns = [
    path("discord/interactions/", views.discord_interactions, name="discord_interactions"),
]
