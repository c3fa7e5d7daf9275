"""The routes under `c/<campaign_id>/`."""

from django.urls import URLPattern, URLResolver, include, path

from wiki.search.views import search

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("wiki.links.urls")),
    path("", include("wiki.pictures.urls")),
    path("", include("wiki.showings.urls")),
    path("search/", search, name="search"),
    path("vault/", include("wiki.vault.urls")),
]
