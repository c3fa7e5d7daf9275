"""An NPC's items are as closed as its sheet, and a move does not name an unknown one."""

import uuid

from campaigns.access.events import latest_cursor
from campaigns.actions.characters import (
    character_copy,
    character_introduce,
    character_make_npc,
    character_make_pc,
    character_update,
)
from scenes.actions.stash import money_move
from tests.api.calls import Caller, roll_body
from tests.scenes.belongings.support import a_test, add, lines, move, with_gold
from tests.scenes.conditions.support import standing
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, side


def everything_read_by(cast, viewer):
    client, api = client_of(viewer), Caller(viewer)
    pages = [cast.url(name) for name in ("table", "stash", "stash_money_take", "log")]
    pages += [cast.vex.get_absolute_url(), cast.url("character_changes", cast.vex.id)]
    lists = ("stash/items/", "stash/changes/", "stash/money/", "log/")
    return [
        latest_cursor(viewer),
        soup(client.get(cast.url("table"))).select_one("#party")["data-roster"],
        *(text(client.get(page), "body") for page in pages),
        *(api.results(path) for path in lists),
    ]


def test_an_npcs_items_and_their_moves_among_npcs_leave_no_trace(d100):
    test = a_test(d100)
    character_introduce(actor=d100.gm, character_id=d100.guard.id)
    before = everything_read_by(d100, d100.player)
    key = add(d100, d100.guard, "Vault key", 2, modifier=5, saved_test_id=test.id)
    move(d100.gm, key, character_copy(actor=d100.gm, character_id=d100.guard.id), 1)
    assert everything_read_by(d100, d100.player) == before

    api = Caller(d100.player)
    api("GET", f"characters/{d100.guard.id}/items/", status=404)
    assert api("GET", f"items/{key.id}/", status=404) == api(
        "GET", f"items/{uuid.uuid4()}/", status=404
    )
    api("POST", f"items/{key.id}/move/", {"to": str(d100.vex.id)}, status=404)
    assert "Vault key" not in api.send("POST", "odds/", roll_body(d100, d100.guard)).text


def test_a_gift_from_an_unknown_npc_does_not_name_it(d100):
    with_gold(d100)
    character_update(actor=d100.gm, character_id=d100.guard.id, counters={"gold": 977})
    keys = add(d100, d100.guard, "Key", 3)
    move(d100.gm, move(d100.gm, keys, d100.vex, 1), d100.guard)
    move(d100.gm, move(d100.gm, keys, None, 1), d100.guard)
    money_move(actor=d100.gm, from_id=d100.guard.id, to_id=None, counter="gold", amount=5)
    read = str(everything_read_by(d100, d100.player))
    assert "Gate guard" not in read
    assert str(d100.guard.id) not in read
    assert lines(d100)[:2] == ["Someone gives Key to Vex.", "Vex gives Key to someone."]
    assert "Given by Gate guard" in text(client_of(d100.gm).get(d100.vex.get_absolute_url()))


def test_a_player_cannot_tell_an_npc_from_nobody_by_giving_to_it(d100):
    api, path = Caller(d100.player), f"items/{add(d100, d100.vex, 'Rope').id}/move/"
    to_the_guard, to_nobody = (
        api("POST", path, {"to": str(each)}, status=400) for each in (d100.guard.id, uuid.uuid4())
    )
    assert to_the_guard == to_nobody


def test_an_open_roll_does_not_name_an_npcs_item(d100):
    add(d100, d100.guard, "Cursed spear", modifier=5)
    assert standing(roll(d100.gm, side(d100.guard))) == [("Item", 5)]


def test_items_close_and_open_with_the_sheet(d100):
    api, path = Caller(d100.other_player), f"items/{add(d100, d100.vex, 'Rope').id}/"
    character_make_npc(actor=d100.gm, character_id=d100.vex.id)
    api("GET", path, status=404)
    move(d100.gm, add(d100, d100.vex, "Poison"), d100.guard)
    character_make_pc(actor=d100.gm, character_id=d100.vex.id)
    assert api("GET", path)["name"] == "Rope"
    assert "Poison" not in str(everything_read_by(d100, d100.other_player))
