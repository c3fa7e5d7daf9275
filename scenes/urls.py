"""The routes under `c/<campaign_id>/`."""

from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("scenes.screen.urls")),
    path("", include("scenes.posts.portraits")),
    path("awards/", include("scenes.awards.urls")),
    path("posts/", include("scenes.posts.urls")),
    path("random-tables/", include("scenes.tables.urls")),
    path("", include("scenes.fights.urls")),
    path("", include("scenes.clocks.urls")),
    path("", include("scenes.threads.urls")),
    path("", include("scenes.conditions.urls")),
    path("", include("scenes.belongings.urls")),
]
