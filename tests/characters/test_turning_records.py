"""What rolls, requests, the API and the archive make of a character who is turned or deleted."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import (
    character_delete,
    character_make_npc,
    character_make_pc,
    character_update,
)
from campaigns.actions.lists import counter_create
from rolls.actions.corrections import roll_correct
from rolls.actions.effects import amount_apply
from rolls.actions.free_dice import roll_free
from rolls.actions.requests import request_cancel, request_open
from rolls.specs import Correction, SideCorrection
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import roll, rolls, side, spec


def damage(cast):
    counter_create(actor=cast.gm, name="Health")
    (dice,) = roll_free(actor=cast.gm, dice="2d6")
    amount_apply(
        actor=cast.gm, roll_id=dice.id, character_id=cast.guard.id, counter="health", subtract=True
    )


POINTERS = {
    "a side": lambda cast: roll(cast.gm, side(cast.guard), side(cast.vex)),
    "a target": lambda cast: roll(cast.gm, side(cast.vex), against=cast.guard.id),
    "an effect": damage,
}


@pytest.mark.parametrize("pointer", POINTERS)
def test_a_character_that_a_roll_points_at_stays(two_d10, pointer):
    POINTERS[pointer](two_d10)
    page = client_of(two_d10.gm).get(two_d10.url("character_delete", two_d10.guard.id))
    assert "Retire them instead" in text(page)
    assert not soup(page).select("main form button")
    Caller(two_d10.gm)("DELETE", f"characters/{two_d10.guard.id}/", status=400)


def test_an_open_request_comes_first_and_a_cancelled_one_keeps_the_secret(d100):
    gm, guard = d100.gm, d100.guard
    asked = request_open(actor=gm, spec=spec(gm, side(d100.vex), side(guard)))
    for action in (character_delete, character_make_pc):
        with pytest.raises(ValidationError, match="in an open request"):
            action(actor=gm, character_id=guard.id)
    request_cancel(actor=gm, request_id=asked.id)
    Caller(gm)("DELETE", f"characters/{guard.id}/", status=204)
    seen = Caller(d100.player)("GET", f"requests/{asked.id}/")
    assert [each["name"] for each in seen["sides"]] == ["Vex", "Someone"]


@pytest.mark.parametrize("audience", ["outcome", "private", "blind", "gm"])
def test_an_npcs_new_player_learns_nothing_of_its_earlier_rolls(d100, audience):
    gm, guard = d100.gm, d100.guard
    Caller(gm)("POST", f"characters/{guard.id}/introduce/")
    sides = side(guard, skill="sneak"), side(d100.zoe)
    rolls(gm, *sides, opposed=False, audience=audience)
    request_id, player = gm.campaign.requests.get().id, Caller(d100.player)

    def seen():
        return player.results("rolls/"), player.send("GET", f"requests/{request_id}/").content

    before = seen()
    joined = Caller(gm)("POST", f"characters/{guard.id}/make-pc/", {"player": str(d100.player.id)})
    assert (joined["is_npc"], joined["player"]) == (False, str(d100.player.id))
    assert seen() == before


def test_correcting_an_old_roll_shows_nothing_of_the_npc_that_came_of_it(two_d10):
    gm, vex = two_d10.gm, two_d10.vex
    made = roll(two_d10.player, side(vex))
    assert Caller(gm)("POST", f"characters/{vex.id}/make-npc/")["is_npc"]
    character_update(actor=gm, character_id=vex.id, values={"threat": {"value": 7}})
    correction = Correction(sides={0: SideCorrection(picks={"skill": "persuade"})})
    corrected = roll_correct(actor=gm, roll_id=made.id, correction=correction)
    assert corrected.side_list[0].terms[-1]["label"] == "Persuade"


def test_the_archive_carries_both_sheets_and_the_day_of_joining(two_d10):
    gm, vex = two_d10.gm, two_d10.vex
    character_make_npc(actor=gm, character_id=vex.id)
    character_update(actor=gm, character_id=vex.id, values={"threat": {"value": 7}})
    vex = character_make_pc(actor=gm, character_id=vex.id)
    moved = imported(gm.user, exported(gm)).campaign.characters.get(name="Vex")
    assert (moved.values, moved.published_at) == (vex.values, vex.published_at)


def test_the_api_shows_a_habit_and_resets_it(d100):
    roll(d100.player, side(d100.vex, skill="climb", first="wits", second="grit"))
    player, path = Caller(d100.player), f"characters/{d100.vex.id}/"
    assert player("GET", path)["habits"] == {"climb": {"first": "wits", "second": "grit"}}
    player("DELETE", f"{path}habits/climb/", status=204)
    assert player("GET", path)["habits"] == {}
