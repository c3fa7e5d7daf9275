from django.urls import include, path

from accounts.policies import public
from rollbook.views.health import healthz
from rollbook.views.manifest import web_manifest

urlpatterns = [
    path("", include("rolls.urls.table")),  # Routes are tried in order, and these are the busiest.
    path("healthz", public(healthz), name="healthz"),
    path("manifest.webmanifest", web_manifest, name="web_manifest"),
    path("", include("accounts.urls")),
    path("", include("campaigns.urls.people")),
    path("", include("campaigns.urls.characters")),
    path("", include("campaigns.urls.planning")),
    path("", include("rolls.urls.review")),
    path("", include("rolls.urls.statistics")),
    path("", include("rolls.urls.discord")),
    path("", include("rollbook.home_urls")),
    path("", include("rollbook.archive_urls")),
    path("api/v1/", include("rollbook.api.urls")),
]

handler400 = "rollbook.views.errors.bad_request"
handler403 = "rollbook.views.errors.forbidden"
handler404 = "rollbook.views.errors.not_found"
handler500 = "rollbook.views.errors.server_error"
