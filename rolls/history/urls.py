from django.urls import path

from rolls.history import session_record, views
from rolls.history.attendance import session_attendance
from rolls.history.exports import CSV, JSON_LINES, XLSX
from rolls.history.recap_outline import recap_outline

HISTORY = "c/<uuid:campaign_id>/history/"
SESSION = "c/<uuid:campaign_id>/sessions/<uuid:session_id>/"
RECORD = f"{SESSION}record/"

urlpatterns = [
    path(HISTORY, views.history, name="history"),
    path("history/", views.my_history, name="my_history"),
    path(RECORD, session_record.session_record, name="session_record"),
    path(f"{RECORD}export.md", session_record.session_record_download, name="session_record_md"),
    path(f"{RECORD}outline/", recap_outline, name="recap_outline"),
    path(f"{SESSION}attendance/", session_attendance, name="session_attendance"),
]
for file_format in XLSX, CSV, JSON_LINES:
    extension, arguments = file_format.extension, {"file_format": file_format}
    urlpatterns += [
        path(
            f"{HISTORY}export.{extension}",
            views.history_download,
            arguments,
            f"history_{extension}",
        ),
        path(
            f"history/export.{extension}",
            views.my_history_download,
            arguments,
            f"my_history_{extension}",
        ),
    ]
