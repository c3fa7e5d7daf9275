from django.urls import include, path

from rolls.forms.rulings import GM_FORMS, NoteForm
from rolls.views import cards, requests, roll_page, running, stream, table

at_the_table = [
    path("", table.table, name="table"),
    path("display/", table.table_display, name="table_display"),
    path("stream/", stream.table_stream, name="table_stream"),
    path("start/", running.table_start, name="table_start"),
    path("end/<uuid:session_id>/", running.table_end, name="table_end"),
    path("scene/", running.table_scene, name="table_scene"),
    path("luck/<uuid:character_id>/", running.table_luck, name="table_luck"),
    path("requests/<uuid:request_id>/cancel/", requests.cancel, name="request_cancel"),
    path("requests/<uuid:request_id>/<uuid:side_id>/", requests.answer, name="request_answer"),
    path("<slug:panel>/", table.table_submit, name="table_submit"),
    path("<slug:panel>/odds/", table.table_odds, name="table_odds"),
]

# A card writes these addresses as the roll's own plus a verb, which saves reversing each of them.
of_a_roll = [
    path("", roll_page.roll_page, name="roll"),
    path("card/", cards.roll_card, name="roll_card"),
    path("luck/", cards.spend_luck, name="roll_luck"),
    path("star/", cards.star, name="roll_star"),
    path("reveal/", cards.reveal, name="roll_reveal"),
    path("repeat/", cards.repeat, name="roll_repeat"),
    path("attitude/", cards.apply_attitude, name="roll_attitude"),
    path("apply/", cards.apply_amount, name="roll_apply"),
    path("correct/", roll_page.correct, name="roll_correct"),
    *(
        path(f"{form.verb}/", roll_page.amend, {"form_class": form}, name=f"roll_{form.verb}")
        for form in (NoteForm, *GM_FORMS)
    ),
]

urlpatterns = [
    path("c/<uuid:campaign_id>/table/", include(at_the_table)),
    path("c/<uuid:campaign_id>/rolls/<uuid:roll_id>/", include(of_a_roll)),
]
