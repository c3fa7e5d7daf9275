from django.urls import path

from wiki.vault import opening, views

urlpatterns = [
    path("download/", views.download, name="vault_download"),
    path("import/", views.upload, name="vault_import"),
    path("preview/", views.preview, name="vault_preview"),
    path("open/", opening.pages_open, name="pages_open"),
]
