"""Who may know of an NPC's conditions, and of help."""

from contextlib import contextmanager

import pytest
from django.core.exceptions import ValidationError

from campaigns.access.events import latest_cursor
from campaigns.actions.characters import character_make_pc
from scenes.actions.conditions import condition_end, help_give
from scenes.actions.fights import entry_update
from tests.api.calls import Caller, roll_body
from tests.scenes.conditions.support import give, known_to, standing
from tests.scenes.fights.support import advance, entry, newcomer, start, turn
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import roll, side


@contextmanager
def unnoticed_by(cast, viewer):
    client, api = client_of(viewer), Caller(viewer)

    def everything():
        table = client.get(cast.url("table"))
        return (
            latest_cursor(viewer),
            text(table, "#live"),
            table.text.partition("data-digest")[2][:20],
            text(client.get(cast.url("conditions")), "main"),
            api("GET", "conditions/"),
            api.send("GET", f"characters/{cast.guard.id}/conditions/").content,
            api("POST", "odds/", roll_body(cast)),
        )

    before = everything()
    yield
    assert everything() == before


@pytest.mark.parametrize("how", ["outside a fight", "hidden", "secret"])
def test_an_npcs_leaves_no_trace(d100, how):
    if how != "outside a fight":
        start(d100, d100.vex, newcomer(d100.guard, hidden=how == "hidden"))
    with unnoticed_by(d100, d100.player):
        given = give(d100, d100.guard, "Poisoned", -10, secret=how == "secret")
        Caller(d100.player)("DELETE", f"conditions/{given.id}/", status=404)
    assert known_to(d100.gm) == ["Poisoned"]
    assert "Poisoned" not in client_of(d100.gm).get(d100.url("table_display")).text
    with unnoticed_by(d100, d100.player):
        condition_end(actor=d100.gm, condition_id=given.id)


def test_in_a_fight_players_get_its_name_alone(d100):
    start(d100, d100.vex, d100.guard)
    cursor = latest_cursor(d100.player)
    give(d100, d100.guard, "Poisoned", -17, rounds=3, skills=["notice"])
    stream = client_of(d100.player).get(d100.url("table_stream"), {"after": cursor}).text
    assert '<span class="condition">Poisoned</span>' in stream
    (seen,) = Caller(d100.player).results("conditions/")
    assert (seen["modifier"], seen["rounds"], seen["skills"]) == (None, None, [])


def test_an_open_roll_shows_a_secret_ones_number_without_its_name(d100):
    give(d100, d100.guard, "Poisoned", -10, secret=True)
    assert standing(roll(d100.gm, side(d100.guard))) == [("Secret", -10)]
    with pytest.raises(ValidationError, match="secret condition"):
        character_make_pc(actor=d100.gm, character_id=d100.guard.id)


def test_nothing_that_players_see_ends_on_a_hidden_turn(d100):
    start(d100, d100.vex, newcomer("Lurker", hidden=True), d100.zoe)
    advance(d100)
    give(d100, d100.zoe, "Dazed", rounds=1)
    advance(d100)
    assert known_to(d100.player) == ["Dazed"]
    assert advance(d100) == turn(d100.player) == (2, "Vex")
    assert not known_to(d100.player)


def test_nor_does_that_of_an_npc_who_has_come_into_sight(d100):
    start(d100, d100.vex, newcomer("Lurker", hidden=True), newcomer(d100.guard, hidden=True))
    advance(d100)
    give(d100, d100.guard, "Hasted", rounds=1)
    entry_update(actor=d100.gm, entry_id=entry(d100, "Gate guard").id, changes={"hidden": False})
    advance(d100, 2)
    with unnoticed_by(d100, d100.player):
        assert advance(d100) == (2, "Lurker")
    advance(d100, 4)
    assert not known_to(d100.gm)


def test_help_that_is_spent_tells_nobody_of_a_secret_roll(d100):
    help_give(actor=d100.other_player, helper_id=d100.zoe.id, character_id=d100.vex.id)
    with unnoticed_by(d100, d100.player):
        assert not standing(roll(d100.gm, side(d100.vex), audience="gm"))
    with unnoticed_by(d100, d100.other_player):
        assert standing(roll(d100.player, side(d100.vex), audience="private"))


def test_an_npcs_open_roll_does_not_name_a_helper_whom_nobody_has_met(d100):
    start(d100, d100.guard, newcomer("Lurker", hidden=True))
    lurker = entry(d100, "Lurker").character_id
    help_give(actor=d100.gm, helper_id=lurker, character_id=d100.guard.id)
    assert standing(roll(d100.gm, side(d100.guard))) == [("Secret", 10)]
