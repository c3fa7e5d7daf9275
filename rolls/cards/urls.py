from django.urls import include, path

from rolls.cards import applying, buttons, notes, page, prices
from rolls.cards.forms import GM_FORMS, NoteForm

# A card writes these addresses as the roll's own plus a verb, which saves reversing each of them.
of_a_roll = [
    path("", page.roll_page, name="roll"),
    path("card/", buttons.roll_card, name="roll_card"),
    path("luck/", buttons.spend_luck, name="roll_luck"),
    path("star/", buttons.star, name="roll_star"),
    path("reveal/", buttons.reveal, name="roll_reveal"),
    path("repeat/", buttons.repeat, name="roll_repeat"),
    path("attitude/", buttons.apply_attitude, name="roll_attitude"),
    path("price/", prices.price, name="roll_price"),
    path("gift/", prices.gift, name="roll_gift"),
    path("apply/", applying.apply_amount, name="roll_apply"),
    path("apply-to-target/", applying.apply_to_target, name="roll_apply_to_target"),
    path("undo/", buttons.undo, name="roll_undo"),
    path("correct/", page.correct, name="roll_correct"),
    path("notes/<uuid:roll_note_id>/hide/", notes.hide, {"hidden": True}, name="roll_note_hide"),
    path("notes/<uuid:roll_note_id>/show/", notes.hide, {"hidden": False}, name="roll_note_show"),
    *(
        path(f"{form.verb}/", page.amend, {"form_class": form}, name=f"roll_{form.verb}")
        for form in (NoteForm, *GM_FORMS)
    ),
]

urlpatterns = [path("c/<uuid:campaign_id>/rolls/<uuid:roll_id>/", include(of_a_roll))]
