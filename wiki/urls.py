"""The routes under `c/<campaign_id>/`."""

from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("wiki.links.urls")),
    path("", include("wiki.pictures.urls")),
    path("vault/", include("wiki.vault.urls")),
]
