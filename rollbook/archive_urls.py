from django.urls import path

from rollbook.archive import views as archive
from rollbook.demo import views as demo

urlpatterns = [
    path("demo/", demo.create, name="demo_create"),
    path("import/", archive.upload, name="campaign_import"),
    path("c/<uuid:campaign_id>/settings/export/", archive.download, name="campaign_export"),
]
