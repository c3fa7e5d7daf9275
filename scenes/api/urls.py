"""The routes under `campaigns/<campaign_id>/`."""

from django.urls import include, path

urlpatterns = [
    path("awards/", include("scenes.api.awards")),
    path("tables/", include("scenes.api.tables")),
    path("", include("scenes.api.fights")),
    path("", include("scenes.api.faces")),
    path("clocks/", include("scenes.api.clocks")),
    path("", include("scenes.api.threads")),
    path("", include("scenes.api.conditions")),
    path("posts/", include("scenes.api.posts")),
    path("", include("scenes.api.items")),
    path("", include("scenes.api.stash")),
]
