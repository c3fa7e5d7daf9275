"""Counters on the table, and the dialogs that change them."""

import pytest

from campaigns.actions.lists import counter_create, counter_remove
from tests.scenes.health.support import count_health, give, stored
from tests.support.cast import client_of, make_cast
from tests.support.html import HTMX, form_data, soup, text


@pytest.fixture
def game(d100):
    counter_create(actor=d100.gm, name="Money")
    counter_create(actor=d100.gm, name="Health")
    give(d100, d100.vex, 18, 24)
    give(d100, d100.zoe, 9)
    return d100


def seats(cast, who, page="table"):
    table = soup(client_of(who).get(cast.url(page)))
    return [" ".join(each.text.split()) for each in table.select(".seat-counters")]


def test_a_player_sees_all_their_own_and_a_gm_everyones_health(game):
    assert seats(game, game.player) == ["Vex’s Health 18/24 Money 0"]
    assert seats(game, game.gm) == ["Vex’s Health 18/24", "Zoë’s Health 9"]
    assert seats(game, game.spectator) == seats(game, game.gm, "table_display") == []


def test_a_players_own_seat_comes_first(game):
    assert text(client_of(game.other_player).get(game.url("table")), ".seats").startswith("Zoë")


def test_a_group_that_never_touched_its_games_counter_sees_none(db):
    cast = make_cast("d20")
    assert seats(cast, cast.player) == seats(cast, cast.gm) == []
    give(cast, cast.vex, most=8)
    assert seats(cast, cast.player) == seats(cast, cast.gm) == ["Vex’s Health 8/8"]


def press(cast, who, character, name="table_counters", **data):
    client, address = client_of(who), cast.url(name, character.id)
    form = soup(client.get(address, headers=HTMX)).select_one("dialog form")
    return client.post(address, form_data(form) | data, headers=HTMX)


def test_a_press_changes_the_counter_closes_the_dialog_and_redraws_the_seat(game):
    answer = press(game, game.player, game.vex, amount="5", move="-health")
    assert "13/24" in text(answer, ".seat-counters")
    assert soup(answer).select_one("#dialog[data-gone]")
    press(game, game.gm, game.vex, move="+money")
    assert stored(game.vex).counters == {"health": 13, "money": 1}


def test_it_works_without_script_and_only_once(game):
    client, address = client_of(game.player), game.url("table_counters", game.vex.id)
    data = form_data(soup(client.get(address)).select_one("main form")) | {"move": "-health"}
    assert [client.post(address, data).url for _ in range(2)] == [game.url("table")] * 2
    assert stored(game.vex).counters == {"health": 17}


def test_a_refusal_keeps_what_was_typed(game):
    refused = press(game, game.player, game.vex, amount="2.000", move="+money")
    assert "could mean 2000 or 2" in text(refused, "dialog")
    counter_remove(actor=game.gm, key="money")
    refused = press(game, game.player, game.vex, amount="7", move="+money")
    assert "That counter is gone." in text(refused, "dialog")
    assert soup(refused).select_one("[name=amount]")["value"] == "7"


@pytest.mark.parametrize("name", ["table_counters", "table_health"])
def test_a_player_opens_only_their_own(game, name):
    client = client_of(game.player)
    asked = (game.vex, game.zoe, game.guard)
    assert [client.get(game.url(name, each.id)).status_code for each in asked] == [200, 403, 404]


def test_one_number_from_a_gm_makes_any_new_campaign_ready(any_game):
    press(any_game, any_game.gm, any_game.guard, "table_health", most="11")
    guard = stored(any_game.guard)
    assert guard.campaign.health.name == "Health"
    assert guard.counters == guard.maximums == {"health": 11}


def test_a_player_sets_their_maximum_but_adds_no_counter(d100):
    refused = press(d100, d100.player, d100.vex, "table_health", most="11")
    assert "A GM can add it." in text(refused, "dialog")
    press(count_health(d100), d100.player, d100.vex, "table_health", most="11")
    assert stored(d100.vex).counters == {"health": 11}
