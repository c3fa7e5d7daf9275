"""The routes under `campaigns/<campaign_id>/`."""

from django.urls import URLPattern, URLResolver, path

from wiki.api import links
from wiki.api.search import Search

urlpatterns: list[URLPattern | URLResolver] = [
    path("search/", Search.as_view(), name="search"),
    *links.urlpatterns,
]
