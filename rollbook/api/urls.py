from django.urls import include, path

from rollbook.api import reference
from rolls.api.urls import across_campaigns

app_name = "api"

urlpatterns = [
    path("", reference.reference, name="reference"),
    path("schema/", reference.schema, name="schema"),
    path("", include("campaigns.api.urls")),
    path("history/", include(across_campaigns)),
    path("campaigns/<uuid:campaign_id>/", include("rolls.api.urls")),
    path("campaigns/<uuid:campaign_id>/", include("scenes.api.urls")),
    path("campaigns/<uuid:campaign_id>/", include("wiki.api.urls")),
    path("", include("bridges.api.urls")),
]
