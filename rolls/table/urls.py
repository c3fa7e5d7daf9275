from django.urls import include, path

from rolls.table.views import counters, dice, gm_controls, open_requests, page, requests, stream

at_the_table = [
    path("", page.table, name="table"),
    path("display/", page.table_display, name="table_display"),
    path("stream/", stream.table_stream, name="table_stream"),
    path("start/", gm_controls.table_start, name="table_start"),
    path("end/<uuid:session_id>/", gm_controls.table_end, name="table_end"),
    path("scene/", gm_controls.table_scene, name="table_scene"),
    path("luck/<uuid:character_id>/", gm_controls.table_luck, name="table_luck"),
    path("counters/<uuid:character_id>/", counters.table_counters, name="table_counters"),
    path("health/<uuid:character_id>/", counters.table_health, name="table_health"),
    path("requests/<uuid:request_id>/cancel/", requests.cancel, name="request_cancel"),
    path("requests/<uuid:request_id>/<uuid:side_id>/", requests.answer, name="request_answer"),
    path(
        "requests/<uuid:request_id>/<uuid:side_id>/odds/", requests.answer_odds, name="request_odds"
    ),
    path("dice/reading/", dice.reading, name="dice_reading"),
    path("dice/notation/", dice.notation_help, name="notation_help"),
    path("dice/formulas/", dice.formulas, name="dice_formulas"),
    path("dice/formulas/save/", dice.save, name="formula_save"),
    path("dice/formulas/<uuid:formula_id>/remove/", dice.remove, name="formula_remove"),
    path("<slug:panel>/", page.table_submit, name="table_submit"),
    path("<slug:panel>/odds/", page.table_odds, name="table_odds"),
]

beside_it = [
    path("", open_requests.open_requests, name="open_requests"),
    path("<uuid:request_id>/", open_requests.whole_request, name="whole_request"),
]

urlpatterns = [
    path("c/<uuid:campaign_id>/table/", include(at_the_table)),
    path("c/<uuid:campaign_id>/requests/", include(beside_it)),
]
