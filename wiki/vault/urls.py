from django.urls import path

from wiki.vault import views

urlpatterns = [
    path("download/", views.download, name="vault_download"),
    path("import/", views.upload, name="vault_import"),
]
