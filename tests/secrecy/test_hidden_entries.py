"""A hidden entry leaves no trace, and neither does its initiative roll."""

import pytest

from campaigns.actions.sessions import session_start
from rolls.actions.overruling import roll_reroll, roll_rule
from scenes.actions.fights import entries_add, entry_remove, entry_update, initiative_roll
from scenes.actions.turns import turn_back, turn_give
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.scenes.conditions.support import give, known_to
from tests.scenes.fights.support import (
    advance,
    entry,
    lines,
    names,
    newcomer,
    seen,
    set_health,
    start,
    turn,
)
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.html import soup
from tests.support.rolling import drawing, roll, side


def live_parts(page):
    """Without the forms' tokens and keys, which are new each time."""
    document = soup(page)
    for field in document.select("#live :is([name=csrfmiddlewaretoken], [name=key], [name=once])"):
        del field["value"]
    return map(str, document.select("#live, #party"))


@pytest.fixture
def all_that_players_get(d100):
    session = session_start(actor=d100.gm)
    player, api = client_of(d100.player), Caller(d100.player)

    def read():
        pages = [player.get(d100.url(name)) for name in ("table", "table_display")]
        return [
            [part for page in pages for part in live_parts(page)],
            body(player.get(d100.url("session_record_md", session.id))),
            [api("GET", path) for path in ("fight/", "rolls/", "characters/")],
            missed(api),
        ]

    return read


def test_nothing_that_a_hidden_entry_does_reaches_a_player(d100, all_that_players_get):
    start(d100, newcomer(d100.vex, 9), newcomer("2 x Rat", 1, health=5))
    before = all_that_players_get()

    hidden = [newcomer(who, hidden=True) for who in (d100.guard, "2 x Rat")]
    lurker, rat, other_rat = entries_add(actor=d100.gm, entries=hidden, roll=True)
    entry_update(actor=d100.gm, entry_id=lurker.id, changes={"initiative": 5})
    assert advance(d100) == (1, "Gate guard")
    set_health(d100, rat.character_id, 2)
    turn_give(actor=d100.gm, entry_id=rat.id)
    entry_remove(actor=d100.gm, entry_id=rat.id)
    entry_update(actor=d100.gm, entry_id=other_rat.id, changes={"before": None})
    assert all_that_players_get() == before
    turn_back(actor=d100.gm, ending=lurker.id)
    assert all_that_players_get() == before


def test_a_round_that_a_hidden_entry_opens_has_not_begun_for_players(d100, all_that_players_get):
    start(d100, newcomer("Shade", hidden=True), d100.vex, "Rat")
    assert (turn(d100.gm), turn(d100.player)) == ((1, "Shade"), (1, "Vex"))
    advance(d100, 2)
    before = all_that_players_get()
    assert advance(d100) == (2, "Shade")
    assert all_that_players_get() == before
    assert lines(d100, secret=True) == ["Round 2 opens with a hidden turn."]
    advance(d100)
    assert (turn(d100.player), lines(d100)[-1]) == ((2, "Vex"), "Round 2")


def test_a_player_can_neither_end_a_hidden_turn_nor_tell_that_there_is_one(d100):
    fight = start(d100, d100.vex, newcomer("Shade", hidden=True), "Rat")
    player, shade, vex = Caller(d100.player), str(entry(d100, "Shade").id), str(fight.turn)
    nobody = str(d100.vex.id)

    def refusals(name, status):
        ids = shade, nobody
        return [player("POST", "fight/next/", {"from": vex, name: each}, status) for each in ids]

    answers = [player("POST", "fight/next/", {"from": vex}) for _ in range(2)]
    assert (answers[0], turn(d100.gm)) == (answers[1], (1, "Shade"))
    for hidden, made_up in refusals("from", 409), refusals("to", 400):
        assert hidden == made_up


def test_copies_are_numbered_as_they_are_revealed(d100):
    start(d100, "1 x Rat", newcomer("2 x Rat", hidden=True), "1 x Rat")
    assert names(d100.player) == ["Rat 1", "Rat 2"]
    entry_update(actor=d100.gm, entry_id=seen(d100.gm).entries[2].id, changes={"hidden": False})
    assert names(d100.player) == ["Rat 1", "Rat 3", "Rat 2"]


def test_an_initiative_roll_is_as_hidden_as_its_entry(d100):
    with drawing(1, 2, 3):
        start(d100, d100.vex, newcomer("1 x Shade", hidden=True), d100.zoe, roll=True)
    player, shade = Caller(d100.player), entry(d100, "Shade").id

    def rolled():
        return sorted(each["sides"][0]["name"] for each in player.results("rolls/"))

    first, second = d100.campaign.rolls.exclude(audience="gm").order_by("created_at")
    assert (second.created_at - first.created_at).microseconds == 1
    assert (rolled(), "Shade" in "".join(lines(d100))) == (["Vex", "Zoë"], False)
    entry_update(actor=d100.gm, entry_id=shade, changes={"hidden": False})
    assert rolled() == ["Shade 1", "Vex", "Zoë"]
    entry_update(actor=d100.gm, entry_id=shade, changes={"hidden": True})
    assert rolled() == ["Vex", "Zoë"]


def test_so_is_its_reroll(d100):
    (shade,) = start(d100, "Shade", roll=True).entries
    roll_reroll(actor=d100.gm, roll_id=shade.roll_id)
    for hidden, count in (True, 0), (False, 2):
        entry_update(actor=d100.gm, entry_id=shade.id, changes={"hidden": hidden})
        assert len(Caller(d100.player).results("rolls/")) == count


def test_players_are_not_told_that_an_npc_is_down_unless_the_gm_tells_them(d100):
    start(d100, d100.vex, newcomer("Rat", health=5))
    player = Caller(d100.player)
    before = player("GET", "fight/")
    set_health(d100, entry(d100, "Rat").character_id, 0)
    assert (entry(d100, "Rat").down, player("GET", "fight/")) == (True, before)


def test_the_turn_of_one_who_leaves_does_not_go_backwards_for_a_hidden_one(d100):
    start(d100, "Cat", "Rat", newcomer("Shade", hidden=True), "Owl")
    advance(d100)
    entry_remove(actor=d100.gm, entry_id=entry(d100, "Rat").id)
    assert (turn(d100.gm), turn(d100.player)) == ((1, "Shade"), (1, "Owl"))
    assert advance(d100) == turn(d100.player) == (1, "Owl")


def test_nor_does_a_round_that_is_rolled_again(d100):
    start(d100, "Cat", newcomer("Shade", hidden=True), "Rat")
    advance(d100, 3)
    with drawing(5, 1, 9):
        initiative_roll(actor=d100.gm)
    assert (turn(d100.gm), turn(d100.player)) == ((2, "Shade"), (2, "Cat"))
    give(d100, d100.vex, "Dazed", rounds=1)
    assert (advance(d100), known_to(d100.player)) == ((2, "Cat"), ["Dazed"])


def test_amending_an_old_roll_does_not_bring_back_an_extra_that_has_hidden(d100):
    start(d100, d100.vex, "Rat")
    rat = entry(d100, "Rat")
    sides = side(d100.vex, dice=[5]), side(d100.campaign.characters.get(name="Rat"), dice=[90])
    made = roll(d100.gm, *sides)
    entry_update(actor=d100.gm, entry_id=rat.id, changes={"hidden": True})
    roll_rule(actor=d100.gm, roll_id=made.id, outcome="tie")
    Caller(d100.player)("GET", f"characters/{rat.character_id}/", status=404)
