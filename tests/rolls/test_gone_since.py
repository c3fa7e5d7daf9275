"""What a page or a roll points at has been removed, replaced or settled in the meantime."""

from campaigns.actions.characters import character_retire
from campaigns.actions.lists import counter_create, counter_remove, trait_remove
from rolls.actions.effects import amount_apply
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_void
from tests.support.asking import ask
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.support.rolling import roll, side


def redrawn(cast, member, values):
    address = cast.url("table_submit", "roll")
    return client_of(member).post(address, {**values, "intent": "refresh"}, headers=HTMX)


def test_a_remade_counter_is_not_the_one_that_a_roll_was_applied_to(d100):
    old = counter_create(actor=d100.gm, name="Health")["key"]
    (blow,) = roll_free(actor=d100.gm, dice="1d1+4")
    applying = {"actor": d100.gm, "roll_id": blow.id, "character_id": d100.vex.id, "subtract": True}
    amount_apply(**applying, counter=old)
    counter_remove(actor=d100.gm, key=old)
    new = counter_create(actor=d100.gm, name="Health")["key"]
    amount_apply(**applying, counter=new)

    roll_void(actor=d100.gm, roll_id=blow.id)
    d100.vex.refresh_from_db()
    assert d100.vex.counters == {new: 0}


def test_a_form_does_not_turn_to_another_character_when_its_own_retires(d100):
    character_retire(actor=d100.gm, character_id=d100.zoe.id)
    form = redrawn(d100, d100.gm, {"sides.0.character": d100.zoe.id})
    assert text(form, ".who-rolls [selected]") == "Gone: choose again"


def test_a_player_who_is_given_a_character_gets_its_skills(d100):
    form = redrawn(d100, d100.player, {"sides.0.character": ""})
    assert soup(form).select_one("[name='sides.0.character']")["value"] == str(d100.vex.id)
    assert text(form, "#tests label:has([value=climb])") == "Climb 65"


def test_a_correction_that_comes_too_late_leads_back_to_the_roll(d100):
    made = roll(d100.gm, side(d100.vex), audience="outcome")
    page = client_of(d100.player).post(d100.url("roll_correct", made.id), {"based_on": 0})
    assert page.status_code == 403
    assert "Your correction was not saved. Some of this roll’s numbers" in text(page, "main")
    assert text(page, ".card h3") == "Vex Climb"


def test_a_request_for_a_removed_skill_says_so_without_naming_it(d100):
    alone = ask(d100.gm, side(d100.vex, skill="notice"))
    contest = ask(d100.gm, side(d100.vex), side(d100.guard, skill="notice"), audience="outcome")
    trait_remove(actor=d100.gm, key="notice")
    for asked in alone, contest:
        address = d100.url("request_answer", asked.id, asked.side_list[0].id)
        error = text(client_of(d100.player).post(address, headers=HTMX), ".errorlist")
        assert error.startswith("This tests something that is no longer on the sheets.")
