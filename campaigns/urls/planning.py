from django.urls import URLPattern, URLResolver, include, path

from campaigns.views import (
    calendar_feeds,
    note_editor,
    note_versions,
    notes,
    plans,
    polls,
    rules,
    secret_blocks,
    sessions,
)

OPEN, FOR_GMS = {"for_gms": False}, {"for_gms": True}

one_session = [
    path("", sessions.detail, name="session"),
    path("end/", sessions.end, name="session_end"),
    path("undo-start/", sessions.undo_start, name="session_undo_start"),
    path("edit/", plans.edit, name="session_edit"),
    path("cancel/", plans.cancel, name="session_cancel"),
    path("restore/", plans.restore, name="session_restore"),
    path("reply/", plans.reply, name="session_reply"),
    path("recap/", note_editor.note_edit, OPEN, name="recap_edit"),
    path("preparation/", note_editor.note_edit, FOR_GMS, name="preparation_edit"),
]

one_poll = [
    path("", polls.detail, name="poll"),
    path("edit/", polls.edit, name="poll_edit"),
    path("choose/", polls.choose, name="poll_choose"),
    path("reopen/", polls.reopen, name="poll_reopen"),
    path("delete/", polls.delete, name="poll_delete"),
]

one_character = [
    path("background/", note_editor.note_edit, OPEN, name="background_edit"),
    path("gm-notes/", note_editor.note_edit, FOR_GMS, name="gm_notes_edit"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("sessions/", sessions.index, name="sessions"),
    path("sessions/plan/", plans.plan, name="session_plan"),
    path("sessions/start/", sessions.start, name="session_start"),
    path("sessions/polls/new/", polls.create, name="poll_create"),
    path("sessions/polls/<uuid:poll_id>/", include(one_poll)),
    path("sessions/<uuid:session_id>/", include(one_session)),
    path("characters/<uuid:character_id>/", include(one_character)),
    path("rules/", rules.rules, name="rules"),
    path("notes/", notes.index, name="notes"),
    path("notes/new/", note_editor.page_new, name="page_create"),
    path("notes/preview/", note_editor.preview, name="note_preview"),
    path("notes/<uuid:note_id>/", notes.page, name="page"),
    path("notes/<uuid:note_id>/edit/", note_editor.page_edit, name="page_edit"),
    path("notes/<uuid:note_id>/delete/", notes.page_remove, name="page_delete"),
    path("notes/<uuid:note_id>/versions/", note_versions.versions, name="note_versions"),
    path("notes/<uuid:note_id>/restore/", note_versions.restore, name="note_restore"),
    path("notes/<uuid:note_id>/reveal/", secret_blocks.reveal, name="note_reveal"),
]

urlpatterns = [
    path("c/<uuid:campaign_id>/", include(in_campaign)),
    path("calendar/", calendar_feeds.feed_settings, name="calendar_feed_settings"),
    path("calendar/revoke/", calendar_feeds.revoke, name="calendar_feed_revoke"),
    path("calendar/<slug:secret>.ics", calendar_feeds.feed, name="calendar_feed"),
]
