from django.urls import include, path

from accounts.policies import public
from rollbook.views.health import healthz

urlpatterns = [
    path("healthz", public(healthz), name="healthz"),
    path("", include("accounts.urls")),
    path("", include("campaigns.urls.people")),
    path("", include("campaigns.urls.characters")),
    path("", include("campaigns.urls.planning")),
    path("", include("rolls.urls.table")),
    path("", include("rolls.urls.review")),
    path("", include("rolls.urls.statistics")),
    path("", include("rollbook.home_urls")),
]
