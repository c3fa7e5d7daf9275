from django.urls import path

from bridges.logs.batches import views

urlpatterns = [
    path("", views.batch_page, name="imported_log"),
    path("delete/", views.batch_delete, name="imported_log_delete"),
]
