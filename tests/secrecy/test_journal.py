"""A cause tells of no roll and no NPC that its reader may not know of."""

import pytest

from campaigns.actions.characters import (
    character_delete,
    character_introduce,
    character_make_pc,
    character_update,
)
from campaigns.actions.counters import counter_adjust, counter_shift
from campaigns.actions.locking import GMS, locked
from campaigns.sheets.causes import Cause
from rolls.actions.audiences import roll_set_audience
from rolls.actions.effects import amount_apply_to
from rolls.actions.overruling import roll_void
from tests.api.calls import Caller
from tests.characters.test_journal import changes, charted
from tests.scenes.damage.support import HITTING, armed, sword
from tests.support.cast import client_of
from tests.support.rolling import roll, side


@pytest.fixture
def game(d100):
    return armed(d100)


def all_shown(game, member, character):
    client = client_of(member)
    pages = [client.get(game.url(n, character.id)).text for n in ("character", "character_changes")]
    return "".join([*pages, Caller(member).send("GET", f"characters/{character.id}/changes/").text])


def blow_to_vex(game, who, audience):
    attacker = side(who, ("Sure", 100), dice=HITTING["d100"])
    blow = roll(game.gm, attacker, saved_test=sword(game).id, label="Ambush", audience=audience)
    amount_apply_to(actor=game.gm, roll_id=blow.id, characters=[game.vex.id])
    return blow


@pytest.mark.parametrize(("audience", "told"), [("gm", []), ("blind", []), ("private", ["player"])])
def test_a_roll_is_a_cause_only_to_those_who_see_its_outcome(game, audience, told):
    blow = blow_to_vex(game, game.vex, audience)
    roll_void(actor=game.gm, roll_id=blow.id, reason="")
    for member in game.gm, game.player, game.other_player, game.spectator:
        shown, is_told = all_shown(game, member, game.vex), member.name in ["gm", *told]
        assert [word in shown for word in (str(blow.id), "Ambush", "Undoing")] == [is_told] * 3
        assert bool(changes(member, game.vex)[0]["cause"]) == is_told


def test_a_cause_follows_its_rolls_audience_and_keeps_a_secret_name(game):
    blow = blow_to_vex(game, game.guard, "outcome")
    shown = all_shown(game, game.player, game.vex)
    assert ("Ambush" in shown, "Gate guard" in shown) == (True, False)
    roll_set_audience(actor=game.gm, roll_id=blow.id, audience="gm")
    assert "Ambush" not in all_shown(game, game.player, game.vex)


def test_a_giver_is_named_once_known_and_linked_only_to_a_sheet_that_opens(game):
    with locked(game.gm, GMS) as gm:
        counter_shift(gm, game.vex, "armour", 1, cause=Cause.of_character("Given by", game.guard))
    assert changes(game.player, game.vex)[0]["cause"] is None
    assert game.guard.get_absolute_url() in all_shown(game, game.gm, game.vex)

    character_update(actor=game.gm, character_id=game.guard.id, name="Old man")
    character_introduce(actor=game.gm, character_id=game.guard.id)
    shown = all_shown(game, game.player, game.vex)
    assert "Given by Old man" in shown
    assert ("Gate guard" in shown, game.guard.get_absolute_url() in shown) == (False, False)

    character_delete(actor=game.gm, character_id=game.guard.id)
    assert changes(game.player, game.vex)[0]["cause"] is None


def test_a_former_npcs_past_is_in_no_players_journal_or_chart(game):
    guard = game.guard
    character_update(actor=game.gm, character_id=guard.id, name="Old man", gear="Poison")
    character_update(actor=game.gm, character_id=guard.id, gear="")
    Caller(game.player)("GET", f"characters/{guard.id}/counter-history/", status=404)
    character_make_pc(actor=game.gm, character_id=guard.id)
    counter_adjust(actor=game.gm, character_id=guard.id, key="health", amount=-4)
    assert charted(game.player, guard) == {"Health": [30, 26]}
    assert charted(game.gm, guard) == {"Health": [0, 30, 26], "Armour": [0, 2]}
    shown = all_shown(game, game.player, guard)
    assert ("Gate guard" in shown, "Poison" in shown) == (False, False)
