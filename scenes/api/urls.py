"""The routes under `campaigns/<campaign_id>/`."""

from django.urls import include, path

urlpatterns = [
    path("clocks/", include("scenes.api.clocks")),
    path("", include("scenes.api.threads")),
]
