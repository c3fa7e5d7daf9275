from django.urls import include, path

from rollbook.api import archives, reference
from rolls.api.urls import across_campaigns

app_name = "api"

urlpatterns = [
    path("", reference.reference, name="reference"),
    path("schema/", reference.schema, name="schema"),
    path("", include("campaigns.api.urls")),
    path("campaigns/import/", archives.ArchiveImport.as_view(), name="archive_import"),
    path(
        "campaigns/<uuid:campaign_id>/export.rollbook",
        archives.ArchiveDownload.as_view(),
        name="archive",
    ),
    path("history/", include(across_campaigns)),
    path("campaigns/<uuid:campaign_id>/", include("rolls.api.urls")),
    path("campaigns/<uuid:campaign_id>/", include("scenes.api.urls")),
    path("campaigns/<uuid:campaign_id>/", include("wiki.api.urls")),
    path("", include("bridges.api.urls")),
]
