"""From the roll form, a request or the API to the price on the card."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import character_introduce
from campaigns.actions.saved_tests import saved_test_create, saved_test_update
from campaigns.systems.prices import Deal
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll
from rolls.actions.requests import request_answer, request_open
from rolls.actions.rolling import roll_repeat
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Answer
from tests.api.calls import Caller, roll_body
from tests.scenes.prices.support import DICE, haggle, trick
from tests.support.cast import client_of
from tests.support.downloads import csv_rows, json_lines
from tests.support.html import form_data, soup, text
from tests.support.rolling import SKILL, drawing, roll, side, spec


@pytest.mark.parametrize(
    ("asked", "selling", "better", "words"),
    [
        (100, False, 20, "Price 80 (buying at 100 − 20%)"),
        (100, True, 20, "Price 120 (selling at 100 + 20%)"),
        (100, False, -20, "Price 120 (buying at 100 + 20%)"),
        (100, True, -20, "Price 80 (selling at 100 − 20%)"),
        (99, False, 20, "Price 79 (buying at 99 − 20% = 79.2, rounded)"),
        (1, False, 20, "Price 1 (buying at 1 − 20% = 0.8, rounded)"),
        (5, False, 50, "Price 3 (buying at 5 − 50% = 2.5, rounded)"),
        (7, False, 100, "Price 0 (buying at 7 − 100%)"),
        (7, True, 0, "Price 7 (selling at 7)"),
    ],
)
def test_a_price_goes_to_the_nearest_whole_number(asked, selling, better, words):
    assert str(Deal("Price", asked, selling, better)) == words


def test_haggle_does_what_its_words_say(two_d10):
    agreed = {outcome: haggle(two_d10, outcome).deal.agreed for outcome in DICE}
    assert agreed == {"glitch": 120, "fade": 80, "success": 80, "cool_success": 80}


def send(cast, **fields):
    data = {"sides.0.character": cast.vex.id, "difficulty": "moderate", "sides.0.dice": "5 6"}
    return client_of(cast.player).post(cast.url("table_submit", "roll"), data | fields, follow=True)


def test_the_roll_form_takes_a_price_and_the_card_shows_it_with_numbers_hidden(two_d10):
    against = character_introduce(actor=two_d10.gm, character_id=two_d10.guard.id).id
    page = send(two_d10, test=trick(two_d10).id, price="1 200", deal="selling", against=against)
    assert two_d10.campaign.rolls.get().audience == "outcome"
    assert "Price 1440 selling at 1200 + 20%" in text(page, ".card")
    assert [each["value"] for each in soup(page).select("[data-price]")] == [str(trick(two_d10).id)]


@pytest.mark.parametrize("left", ["100", "lots"])
def test_a_price_left_behind_does_not_touch_another_test(two_d10, left):
    send(two_d10, test="brawl", price=left, deal="selling")
    made = two_d10.campaign.rolls.get()
    assert (made.price, made.selling) == (None, False)


@pytest.mark.parametrize(("typed", "why"), [("-5", "from 0 to"), ("1.500", "could mean")])
def test_a_bad_price_is_refused_by_its_field(two_d10, typed, why):
    page = send(two_d10, test=trick(two_d10).id, price=typed)
    assert why in text(page, ".price .errorlist")
    assert soup(page).select_one("[name=price]")["value"] == typed
    assert not two_d10.campaign.rolls.exists()


def test_a_game_without_such_a_test_has_no_such_field(d100):
    assert not soup(client_of(d100.gm).get(d100.url("table"))).select("[name=price]")


def test_a_blind_player_does_not_learn_the_price(two_d10):
    vex = side(two_d10.vex, skill="persuade")
    made = roll(two_d10.player, vex, saved_test=trick(two_d10).id, price=100, audience="blind")
    assert Caller(two_d10.player)("GET", f"rolls/{made.id}/")["deal"] is None
    assert Caller(two_d10.gm)("GET", f"rolls/{made.id}/")["deal"]["asked"] == 100


def test_luck_a_repeat_and_a_reroll_keep_the_price(two_d10):
    made = haggle(two_d10, "glitch", selling=True)
    saved = luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="save")
    assert (made.deal.agreed, saved.deal.agreed) == (80, 120)
    (again,) = roll_repeat(actor=two_d10.player, roll_id=made.id)
    (reroll,) = roll_reroll(actor=two_d10.gm, roll_id=made.id, reason="Cocked")
    assert {(each.price, each.selling) for each in (again, reroll)} == {(100, True)}

    saved_test_update(actor=two_d10.gm, saved_test_id=trick(two_d10).id, chart={})
    assert roll_repeat(actor=two_d10.player, roll_id=again.id)[0].deal is None
    assert two_d10.campaign.rolls.get(id=again.id).deal.asked == 100


def test_a_request_tells_the_player_the_price(two_d10):
    gm, vex = two_d10.gm, side(two_d10.vex, skill="persuade")
    asked = request_open(actor=gm, spec=spec(gm, vex, saved_test=trick(two_d10).id, price=50))
    assert "Buying at 50" in text(client_of(two_d10.player).get(two_d10.url("table")), ".prompt")
    which = {"request_id": asked.id, "side_id": asked.side_list[0].id}
    (made,) = request_answer(actor=two_d10.player, answer=Answer(dice=DICE["success"]), **which)
    assert made.deal.agreed == 40


def test_when_an_npc_sells_the_character_who_acts_is_buying(two_d10):
    sides = side(two_d10.guard, dice=[1, 1]), side(two_d10.vex, dice=[9, 9], skill="persuade")
    made = roll(two_d10.gm, *sides, saved_test=trick(two_d10).id, price=100, selling=True)
    assert (made.side_list[0].name, made.selling, made.deal.agreed) == ("Vex", False, 80)
    (again,) = roll_repeat(actor=two_d10.gm, roll_id=made.id)
    assert (again.side_list[0].name, again.selling) == ("Vex", False)


def test_a_gm_gives_a_forgotten_price_by_correcting_the_roll(two_d10):
    made, client = haggle(two_d10, price=None), client_of(two_d10.gm)
    form = soup(client.get(made.get_absolute_url())).select_one("form:has([name=price])")
    data = form_data(form) | {"price": "50", "selling": "on"}
    page = client.post(form["action"], data, follow=True)
    assert "Price 60" in text(page, ".card")
    assert "Selling at 50" in text(page, "#amendments")
    assert [problems for _, problems in checked_rolls()] == [[]]
    Caller(two_d10.player)("POST", f"rolls/{made.id}/correct/", {"price": 1}, status=403)


def test_any_saved_test_scales_a_number_through_the_api(any_game):
    gm, rules = Caller(any_game.gm), any_game.campaign.rules
    chart = {"price": {"label": "Ransom", "better": dict.fromkeys(rules.test_outcomes, 25)}}
    traits = {"skill": SKILL[any_game.campaign.system]}
    test = gm("POST", "saved-tests/", {"name": "Plead", "traits": traits, "chart": chart}, 201)
    assert test["chart"] == chart
    made = gm("POST", "rolls/", roll_body(any_game, saved_test=test["id"], price=10), 201)
    deal = {"label": "Ransom", "asked": 10, "selling": False, "change": -25, "agreed": 8}
    assert made["deal"] == deal
    assert gm.refused("POST", "rolls/", roll_body(any_game, price=10)) == ("price", "invalid")


def test_in_d100_an_outcome_without_a_line_takes_that_of_success_or_failure(d100):
    chart = {"price": {"better": {"success": 10, "failure": -10, "narrow_success": 0}}}
    test = saved_test_create(actor=d100.gm, name="Barter", picks={"skill": "climb"}, chart=chart)
    made = (
        roll(d100.gm, side(d100.vex, dice=[die]), saved_test=test.id, price=100)
        for die in (11, 64, 99)
    )
    assert [each.deal.agreed for each in made] == [90, 100, 110]


@pytest.mark.parametrize(
    ("price", "field"),
    [
        ({"better": {"success": 101}}, "chart.price.better.success"),
        ({"better": {"triumph": 5}}, "chart.price.better"),
        ({"gift": "triumph"}, "chart.price.gift"),
    ],
)
def test_a_bad_chart_names_its_part(two_d10, price, field):
    with pytest.raises(ValidationError) as refusal:
        saved_test_update(actor=two_d10.gm, saved_test_id=trick(two_d10).id, chart={"price": price})
    assert list(refusal.value.message_dict) == [field]


def test_the_downloads_have_the_price_for_those_who_see_the_outcome(two_d10):
    vex = side(two_d10.vex, skill="persuade")
    with drawing(*DICE["success"]):
        roll(two_d10.player, vex, saved_test=trick(two_d10).id, price=99, audience="blind")

    def downloaded(member):
        client = client_of(member)
        (row,) = csv_rows(client.get(two_d10.url("history_csv")))
        (line,) = json_lines(client.get(two_d10.url("history_jsonl")))
        return row["price_asked"], row["price_agreed"], row["selling"], line["deal"]

    deal = {"label": "Price", "asked": 99, "selling": False, "change": -20, "agreed": 79}
    assert downloaded(two_d10.gm) == ("99", "79", "false", deal)
    assert downloaded(two_d10.player) == ("", "", "", None)


def test_the_party_tab_marks_the_test_that_brings_the_price_into_sight(two_d10):
    page = soup(client_of(two_d10.gm).get(two_d10.url("table"), {"panel": "party"}))
    assert [each["value"] for each in page.select("[data-price]")] == [str(trick(two_d10).id)]
