from django.urls import include, path

app_name = "api"

urlpatterns = [
    path("", include("campaigns.api.urls")),
    path("campaigns/<uuid:campaign_id>/", include("rolls.api.urls")),
]
