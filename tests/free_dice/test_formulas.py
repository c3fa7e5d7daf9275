"""Saved and recent formulas."""

import pytest
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.characters import character_delete, character_hand_over
from campaigns.actions.merging import member_merge
from campaigns.models import Member
from rolls.access.formulas import RECENT_FORMULAS
from rolls.actions.audiences import roll_set_audience
from rolls.actions.formulas import formula_save
from rolls.actions.free_dice import roll_free
from rolls.models import Formula
from tests.api.calls import Caller
from tests.archive.support import exported, first, imported, lines_of, packed
from tests.support.cast import account


def save(actor, name, character=None, dice="1d8+3"):
    return formula_save(actor=actor, name=name, dice=dice, character_id=character and character.id)


def names(member, query=""):
    return [each["name"] for each in Caller(member).results(f"formulas/{query}")]


def recent(member, character=None):
    query = f"?character={character.id}" if character else ""
    return [each["notation"] for each in Caller(member).results(f"formulas/recent/{query}")]


def test_a_program_saves_replaces_reads_and_removes_one(d100):
    player = Caller(d100.player)
    body = {"name": "Sword", "notation": "1d8+@Might", "character": str(d100.vex.id)}
    saved = player("POST", "formulas/", body, 201)
    assert saved == body | {"id": saved["id"]}
    better = player("POST", "formulas/", body | {"name": "SWORD", "notation": "2d8"}, 201)
    assert player.results("formulas/") == [player("GET", f"formulas/{saved['id']}/")] == [better]
    player("DELETE", f"formulas/{saved['id']}/", status=204)
    assert player.results("formulas/") == []


def test_only_what_could_be_rolled_is_saved(d100):
    player, body = Caller(d100.player), {"name": "Sword", "notation": "1d8"}
    assert player.refused("POST", "formulas/", body | {"notation": "1d"})[0] == "notation"
    assert player.refused("POST", "formulas/", body | {"notation": "d8+@Might"})[0] == "notation"
    assert player.refused("POST", "formulas/", body | {"name": " "})[0] == "name"
    player("POST", "formulas/", body | {"character": str(d100.zoe.id)}, 403)
    Caller(d100.spectator)("POST", "formulas/", body, 403)


def test_a_characters_formulas_are_for_whoever_rolls_for_them(d100):
    save(d100.player, "Own")
    sword, claws = save(d100.player, "Sword", d100.vex), save(d100.gm, "Claws", d100.guard)
    assert names(d100.player) == ["Own", "Sword"]
    assert names(d100.gm) == ["Claws", "Sword"]
    assert names(d100.gm, f"?character={d100.vex.id}") == ["Sword"]
    assert names(d100.other_player) == names(d100.spectator) == []
    for formula in sword, claws:
        Caller(d100.other_player)("DELETE", f"formulas/{formula.id}/", status=404)
    character_hand_over(actor=d100.gm, character_id=d100.vex.id, player_id=d100.other_player.id)
    assert (names(d100.player), names(d100.other_player)) == (["Own"], ["Sword"])


def test_each_owner_has_a_limit_that_does_not_stop_a_replacement(d100, monkeypatch):
    monkeypatch.setattr(limits, "FORMULAS", 2)
    for name in "A", "B", "A":
        save(d100.player, name, d100.vex)
    with pytest.raises(ValidationError, match="can save 2 formulas"):
        save(d100.gm, "C", d100.vex)
    save(d100.player, "C")


def test_merged_members_keep_all_and_the_archive_carries_them(d100, monkeypatch):
    monkeypatch.setattr(limits, "FORMULAS", 1)
    save(d100.player, "Sword", dice="1d6")
    save(d100.gm, "Sword", dice="1d8")
    save(d100.gm, "Claws", d100.guard)
    Member.objects.filter(id=d100.player.id).update(user=None)
    member_merge(actor=d100.gm, member_id=d100.player.id, into_id=d100.gm.id)
    copy = imported(account("gm"), exported(d100.gm))
    assert names(d100.gm) == names(copy) == ["Claws", "Sword", "Sword"]


def test_an_archive_with_an_ownerless_formula_is_refused(d100):
    save(d100.gm, "Sword")
    lines = lines_of(exported(d100.gm))
    first(lines, "formula")["member"] = None
    with pytest.raises(ValidationError, match="a character’s or a member’s"):
        imported(account("gm"), packed(lines))


def test_they_go_with_a_deleted_character(d100):
    save(d100.gm, "Claws", d100.guard)
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    assert not Formula.objects.exists()


def test_recent_ones_are_each_rollers_own_latest_first_and_once(d100):
    for faces in [*range(2, 4 + RECENT_FORMULAS), 5]:
        roll_free(actor=d100.player, dice=f"d{faces}", character_id=d100.vex.id)
    roll_free(actor=d100.player, dice="3d6")
    roll_free(actor=d100.gm, dice="4d6")
    assert recent(d100.player, d100.vex) == ["d5", "d9", "d8", "d7", "d6", "d4"]
    assert (recent(d100.player), recent(d100.gm)) == (["3d6"], ["4d6"])


def test_recent_ones_come_only_from_rolls_that_are_seen_in_full(d100):
    for target, audience in enumerate(["outcome", "blind", "gm", "private"]):
        dice = f"d20 vs {target}"
        (made,) = roll_free(actor=d100.gm, dice=dice, character_id=d100.vex.id, audience=audience)
    assert len(recent(d100.gm, d100.vex)) == 4
    assert (recent(d100.player, d100.vex), recent(d100.other_player, d100.vex)) == ([dice], [])
    roll_set_audience(actor=d100.gm, roll_id=made.id, audience="gm")
    assert recent(d100.player, d100.vex) == []
