"""The boards and prompts that requests put on the table."""

from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import limits
from rolls.actions.overruling import roll_reroll, roll_void
from rolls.actions.requests import request_cancel
from rolls.models import Roll
from tests.support.asking import answer, ask
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.support.rolling import rolls, side


def ask_both(cast, *modifiers, **fields):
    return ask(cast.gm, side(cast.vex, *modifiers), side(cast.zoe), opposed=False, **fields)


def table(cast):
    return client_of(cast.gm).get(cast.url("table"))


def address(cast, name, request):
    return cast.url(name, request.id, request.side_list[0].id)


def test_a_board_stays_for_a_while_after_its_last_answer_however_late(d100, time_machine):
    time_machine.move_to("2040-01-01 12:00:00+00:00")
    request = ask_both(d100, label="Slow")
    answer(d100.player, request)
    time_machine.shift(timedelta(hours=1))
    rolls(d100.gm, side(d100.vex), side(d100.zoe), opposed=False, label="Quick")
    answer(d100.other_player, request, 1)
    assert text(table(d100), ".board h2") == "Slow"
    time_machine.shift(timedelta(minutes=16))
    assert text(table(d100), ".board h2") == ""


def test_a_voided_answer_keeps_its_place_and_a_reroll_takes_one(d100):
    vex, zoe = rolls(d100.gm, side(d100.vex), side(d100.zoe), opposed=False)
    roll_void(actor=d100.gm, roll_id=vex.id)
    roll_reroll(actor=d100.gm, roll_id=zoe.id)
    assert text(table(d100), ".answers :is(a, .badge)") == "Vex Void Zoë"


def test_more_boards_take_no_more_queries(d100):
    def queries():
        answer(d100.player, ask_both(d100))
        client = client_of(d100.gm)
        with CaptureQueriesContext(connection) as made:
            client.get(d100.url("table"))
        return len(made)

    assert queries() == queries()


def test_a_prompts_odds_follow_what_is_typed_and_store_nothing(d100):
    request = ask_both(d100, ("Ice", -10))
    query = {"modifiers": "5", "modifiers.label": "Rope", "second": "might"}
    response = client_of(d100.player).get(address(d100, "request_odds", request), query)
    assert text(response, ".forecast p") == "Might 20 + Might 20 + Climb 30 − Ice 10 + Rope 5 = 65"
    (made,) = answer(d100.player, request)
    assert made.side_list[0].numbers["target"] == 55


def test_a_prompts_odds_are_for_whoever_can_answer_it(d100):
    request = ask_both(d100)
    path = address(d100, "request_odds", request)
    assert client_of(d100.other_player).get(path).status_code == 204
    request_cancel(actor=d100.gm, request_id=request.id)
    assert client_of(d100.player).get(path).status_code == 204


def test_a_prompts_odds_tell_nothing_of_hidden_modifiers(d100):
    def odds(*hidden):
        path = address(d100, "request_odds", ask_both(d100, *hidden, audience="outcome"))
        return client_of(d100.player).get(path, {"modifiers": ["1"] * limits.MODIFIERS}).text

    assert "Climb 30" in odds()
    assert odds(("Cursed", -30)) == odds()


def test_another_answer_after_a_lost_one_is_told_that_the_first_stands(d100):
    client, path = client_of(d100.player), address(d100, "request_answer", ask_both(d100))
    client.post(path, headers=HTMX)
    response = client.post(path, {"modifiers": "5"}, headers=HTMX)
    assert (
        "first answer did go through" in soup(response).select_one("[data-failure]")["data-failure"]
    )
    assert Roll.objects.count() == 1


def test_cancelling_asks_first_without_script(d100):
    request = ask_both(d100)
    button = soup(table(d100)).select_one(".board-head button")
    response = client_of(d100.gm).post(button["formaction"], {button["name"]: button["value"]})
    assert "Cancel “Climb” for everyone?" in text(response)
    request.refresh_from_db()
    assert not request.cancelled
