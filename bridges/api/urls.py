from django.urls import URLPattern, include, path

campaign_patterns: list[URLPattern] = []

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(campaign_patterns)),
]
