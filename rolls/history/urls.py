from django.urls import path

from rolls.history import session_record, views
from rolls.history.exports.json_lines import JSON_LINES
from rolls.history.exports.spreadsheet import CSV

AS_CSV, AS_JSON_LINES = {"file_format": CSV}, {"file_format": JSON_LINES}
HISTORY = "c/<uuid:campaign_id>/history/"
RECORD = "c/<uuid:campaign_id>/sessions/<uuid:session_id>/record/"

urlpatterns = [
    path(HISTORY, views.history, name="history"),
    path(f"{HISTORY}export.csv", views.history_download, AS_CSV, "history_csv"),
    path(f"{HISTORY}export.jsonl", views.history_download, AS_JSON_LINES, "history_jsonl"),
    path("history/", views.my_history, name="my_history"),
    path("history/export.csv", views.my_history_download, AS_CSV, "my_history_csv"),
    path("history/export.jsonl", views.my_history_download, AS_JSON_LINES, "my_history_jsonl"),
    path(RECORD, session_record.session_record, name="session_record"),
    path(f"{RECORD}export.md", session_record.session_record_download, name="session_record_md"),
]
