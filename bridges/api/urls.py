from django.urls import URLPattern, include, path

from bridges.api import batches

campaign_patterns: list[URLPattern] = [*batches.urlpatterns]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(campaign_patterns)),
]
