from django.urls import include, path

from bridges.logs.uploads import views as uploads

urlpatterns = [
    path("", uploads.index, name="imported_logs"),
    path("uploads/<uuid:task_id>/", uploads.preview, name="log_preview"),
    path("<uuid:batch_id>/", include("bridges.logs.batches.urls")),
]
