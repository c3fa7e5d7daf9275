"""One press applies a card's amount to its target, and a dialog does the rest."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import limits
from campaigns.access.events import latest_cursor
from campaigns.actions.lists import counter_remove
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import amount_apply_to
from rolls.actions.overruling import roll_void
from rolls.specs import Correction, SideCorrection
from scenes.actions.fights import fight_start
from scenes.fights.joining import Newcomer
from tests.api.calls import Caller
from tests.scenes.damage.support import armed, dice_for, health, strike
from tests.support.cast import client_of, make_cast
from tests.support.html import HTMX, soup, text
from tests.table.support import Form, give


def offers(cast, made, who=None):
    card = client_of(who or cast.gm).get(cast.url("roll_card", made.id))
    return soup(card).select(".offer")


def labels(cast, made, who=None):
    return [offer.text for offer in offers(cast, made, who)]


def press(cast, button):
    data = {button["name"]: button["value"]}
    return client_of(cast.gm).post(button["formaction"], data, headers=HTMX)


def dialog(cast, made):
    return Form.at(cast.gm, cast.url("roll_apply", made.id), "main form.stack")


def applied(cast, made):
    return Caller(cast.gm)("GET", f"rolls/{made.id}/")["effects"]


@pytest.mark.parametrize("game", ["d100", "2d10", "d20"])
def test_one_press_applies_it_to_the_target_less_armour(db, game):
    cast = armed(make_cast(game))
    made = strike(cast)
    button, adjust = offers(cast, made)
    assert (button.text, adjust.text) == ("Apply 5 to Gate guard (7, less Armour 2)", "Adjust…")
    card = press(cast, button)
    assert text(card, ".applied span") == "Gate guard: Health −5 (7, less Armour 2)"
    assert text(card, ".offer") == "Apply to others…"
    assert press(cast, button).status_code == 400
    assert health(cast.guard) == 25


def test_armour_may_be_a_trait_and_is_read_when_it_is_applied(table):
    made = strike(table, formula="20", armour="senses")
    assert labels(table, made)[0] == "Apply 2 to Gate guard (20, less Senses 18)"
    give(table.guard, senses=5)
    amount_apply_to(actor=table.gm, roll_id=made.id)
    assert health(table.guard) == 15


def test_no_armour_makes_a_blow_heal_and_none_lessens_healing(table):
    amount_apply_to(actor=table.gm, roll_id=strike(table, formula="9").id)
    amount_apply_to(actor=table.gm, roll_id=strike(table, formula="1").id)
    assert health(table.guard) == 23
    button, _ = offers(table, strike(table, formula="4", heals=True))
    assert button.text == "Give Gate guard 4 Health"
    press(table, button)
    assert health(table.guard) == 27


def test_a_test_may_name_another_counter_which_may_go(table):
    made = strike(table, formula="1", counter="armour", armour="")
    assert labels(table, made)[0] == "Apply 1 to Gate guard"
    table.campaign.saved_tests.filter(name__startswith="Sword").update(chart={})
    counter_remove(actor=table.gm, key="armour")
    assert labels(table, made) == ["Apply 1 to…"]
    assert Caller(table.gm).refused("POST", f"rolls/{made.id}/apply-to/", {})[0] == "counter"


def test_a_stale_button_applies_nothing(table):
    made = strike(table, formula="7+@Hits")
    first = offers(table, made)[0]
    better = Correction(sides={0: SideCorrection(dice=[31])})
    roll_correct(actor=table.gm, roll_id=made.id, correction=better)
    assert "now gives 10" in press(table, first).text
    second = offers(table, made)[0]
    roll_correct(actor=table.gm, roll_id=made.id, correction=Correction(target=table.zoe.id))
    refusal = press(table, second)
    assert "another target" in refusal.text
    assert "Apply 10 to Zoë" in text(refusal, ".card")
    assert (health(table.guard), health(table.zoe)) == (30, 30)


def test_the_dialog_edits_and_scales_for_several_each_with_their_own_armour(table):
    made = strike(table)
    form = dialog(table, made)
    assert (form["amount"], form.data["characters"]) == ("7", [str(table.guard.id)])
    both = [table.guard.id, table.zoe.id]
    assert form.send({"amount": "6", "scale": "double", "characters": both}) is None
    assert applied(table, made) == [
        "Gate guard: Health −10 (rolled 7; twice 6, less Armour 2)",
        "Zoë: Health −12 (rolled 7; twice 6)",
    ]


def test_the_dialog_can_ignore_armour_or_heal_and_leads_back_to_the_table(table):
    form = dialog(table, strike(table))
    here = {"Referer": f"http://testserver{form.element['action']}"}
    assert form.post({"armour": []}, headers=here).url == table.url("table")
    assert health(table.guard) == 23
    dialog(table, strike(table)).send({"heals": "yes", "scale": "half"})
    assert health(table.guard) == 26


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"amount": "-3"}, "from 0 to"),
        ({"amount": "2.500"}, "2500"),
        ({"amount": ""}, "required"),
        ({"characters": []}, "Choose at least one."),
        ({"characters": ["Vex"]}, "Choose from the list."),
    ],
)
def test_a_mistake_stands_by_its_field_and_keeps_the_rest(table, change, said):
    form = dialog(table, strike(table)).send({"scale": "half"} | change)
    (error,) = form.element.select(".field .errorlist")
    assert said in error.text
    assert (form["scale"], health(table.guard)) == ("half", 30)


def test_a_dialog_left_open_learns_what_changed(table):
    made = strike(table, formula="7+@Hits")
    form = dialog(table, made)
    better = Correction(sides={0: SideCorrection(dice=[31])})
    roll_correct(actor=table.gm, roll_id=made.id, correction=better)
    form = form.send({"characters": [table.guard.id, table.zoe.id]})
    assert ("now gives 10" in form.errors[0], form["amount"]) == (True, "10")

    amount_apply_to(actor=table.gm, roll_id=made.id)
    form = form.send()
    assert form.errors == ["It is already applied to Gate guard’s Health."]
    assert (form.data["characters"], health(table.zoe)) == ([str(table.zoe.id)], 30)

    roll_void(actor=table.gm, roll_id=made.id)
    answer = form.post(headers=HTMX)
    assert soup(answer).select_one("[data-failure]")["data-failure"] == "This roll is void."
    assert soup(answer).select_one("#dialog[data-gone]")


def test_those_in_the_fight_come_first_and_the_rest_are_folded(table):
    entries = [Newcomer(table.zoe.id, initiative=3), Newcomer(table.guard.id, initiative=9)]
    fight_start(actor=table.gm, entries=entries)
    element = dialog(table, dice_for(table, 3)).element
    assert [each.text for each in element.select("[name=characters] + span")] == [
        "Gate guard",
        "Zoë",
        "Vex",
    ]
    assert [each.text for each in element.select("details input + span")] == ["Vex"]


def test_several_get_it_or_none_do(table):
    made, gm = strike(table), Caller(table.gm)
    path, ids = f"rolls/{made.id}/apply-to/", [str(table.zoe.id), str(table.guard.id)]
    assert gm("POST", path, {})["applied"][0]["kind"] == "counter"
    gm.refused("POST", path, {"characters": ids})
    stranger = str(make_cast("d100").vex.id)
    assert gm.refused("POST", path, {"characters": [ids[0], stranger]})[0] == "characters"
    assert health(table.zoe) == 30


def test_a_roll_applies_only_so_many_things(table, monkeypatch):
    monkeypatch.setattr(limits, "EFFECTS", 1)
    made, gm = strike(table), Caller(table.gm)
    gm("POST", f"rolls/{made.id}/apply-to/", {})
    gm("POST", f"rolls/{made.id}/undo-effect/", {"number": 1})
    (error,) = gm("POST", f"rolls/{made.id}/apply-to/", {}, status=400)["errors"]
    assert "at most 1 things" in error["message"]
    assert health(table.guard) == 30


def test_the_released_ways_still_work_and_know_no_armour(table):
    made = strike(table)
    client_of(table.gm).post(table.url("roll_apply", made.id), {"to": f"- {table.guard.id} health"})
    body = {"character": str(table.zoe.id), "counter": "health", "subtract": True}
    Caller(table.gm)("POST", f"rolls/{made.id}/apply-amount/", body)
    assert applied(table, made) == ["Gate guard: Health −7", "Zoë: Health −7"]


def test_players_learn_nothing_of_an_npcs_armour(table):
    made, player = strike(table), client_of(table.player)
    assert labels(table, made, table.player) == []
    cursor = latest_cursor(table.player)
    amount_apply_to(actor=table.gm, roll_id=made.id)
    assert latest_cursor(table.player) == cursor
    for page in (table.url("table"), made.get_absolute_url(), table.url("table_display")):
        assert "less Armour" not in player.get(page).text
    seen = Caller(table.player)("GET", f"rolls/{made.id}/")
    assert (seen["amount"], seen["effects"], seen["applied"]) == (7, [], [])


def test_more_cards_with_targets_take_no_more_queries(table):
    def queries(target):
        strike(table, target)
        client = client_of(table.gm)
        with CaptureQueriesContext(connection) as made:
            client.get(table.url("table"))
        return len(made)

    assert queries(table.guard) == queries(table.zoe) == queries(table.guard)
