"""The routes under `campaigns/<campaign_id>/`."""

from django.urls import URLPattern, URLResolver, include, path

from wiki.api import links
from wiki.api.search import Search

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("wiki.api.showings")),
    path("pictures/", include("wiki.api.pictures")),
    path("search/", Search.as_view(), name="search"),
    *links.urlpatterns,
]
