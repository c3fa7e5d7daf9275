from django.urls import include, path

from rollbook.archive import views as archive
from rollbook.backups import views as backups
from rollbook.demo import views as demo
from rollbook.views.health import healthz
from rollbook.views.home import campaign_home, home
from rollbook.views.manifest import web_manifest

urlpatterns = [
    path("", include("rolls.table.urls")),  # Routes are tried in order, and these are the busiest.
    path("", include("rolls.cards.urls")),
    path("healthz", healthz, name="healthz"),
    path("manifest.webmanifest", web_manifest, name="web_manifest"),
    path("", include("accounts.urls")),
    path("", include("campaigns.urls.people")),
    path("", include("campaigns.urls.characters")),
    path("", include("campaigns.urls.planning")),
    path("", include("campaigns.urls.rulebooks")),
    path("", include("campaigns.urls.notices")),
    path("", include("campaigns.urls.notice_choices")),
    path("", include("rolls.history.urls")),
    path("", include("rolls.log.urls")),
    path("", include("rolls.statistics.urls")),
    path("c/<uuid:campaign_id>/", include("scenes.urls")),
    path("c/<uuid:campaign_id>/", include("wiki.urls")),
    path("c/<uuid:campaign_id>/logs/", include("bridges.logs.urls")),
    path("", include("wiki.sharing.urls")),
    path("", include("bridges.discord.urls")),
    path("", include("bridges.commands.urls")),
    path("", home, name="home"),
    path("owner/backups/", backups.start, name="backup_start"),
    path("owner/backups/<slug:key>/", backups.download, name="backup_download"),
    path("demo/", demo.create, name="demo_create"),
    path("import/", archive.upload, name="campaign_import"),
    path("c/<uuid:campaign_id>/", campaign_home, name="campaign_home"),
    path("c/<uuid:campaign_id>/settings/export/", archive.download, name="campaign_export"),
    path("api/v1/", include("rollbook.api.urls")),
]

handler400 = "rollbook.views.errors.bad_request"
handler403 = "rollbook.views.errors.forbidden"
handler404 = "rollbook.views.errors.not_found"
handler500 = "rollbook.views.errors.server_error"
