"""The routes under `campaigns/<campaign_id>/`."""

from django.urls import URLPattern, URLResolver, include, path

from wiki.api import links
from wiki.api.search import Search
from wiki.api.vault import PagesOpen, VaultDownload, VaultImport, VaultImportStart

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("wiki.api.showings")),
    path("", include("wiki.api.public_links")),
    path("pictures/", include("wiki.api.pictures")),
    path("search/", Search.as_view(), name="search"),
    *links.urlpatterns,
    path("pages/open/", PagesOpen.as_view(), name="pages_open"),
    path("vault/", VaultDownload.as_view(), name="vault"),
    path("vault/import/", VaultImport.as_view(), name="vault_import"),
    path("vault/import/start/", VaultImportStart.as_view(), name="vault_import_start"),
]
