import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.actions.characters import character_copy, character_delete
from campaigns.actions.saved_tests import saved_test_create, saved_test_pin, saved_test_retire
from campaigns.actions.signatures import signature_set
from campaigns.models import Signature
from rolls.access.rosters import Roster
from tests.api.calls import Caller
from tests.api.test_events import missed
from tests.archive.support import exported, imported
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import SKILL


def saved(cast, name, **fields):
    picks = {"skill": SKILL[cast.campaign.system]}
    return saved_test_create(actor=cast.gm, name=name, picks=picks, **fields)


def mark(cast, character, test):
    signature_set(actor=cast.gm, character_id=character.id, saved_test_id=test.id)


def first_chip(cast, who, query=""):
    return soup(client_of(who).get(cast.url("table") + query)).select_one("#tests input")["value"]


def test_a_player_lists_one_on_the_sheet_and_their_form_puts_it_first(any_game):
    cast, client = any_game, client_of(any_game.player)
    pinned, own = saved(cast, "Amble"), saved(cast, "Zigzag")
    saved_test_pin(actor=cast.player, saved_test_id=pinned.id)
    sheet = client.post(cast.url("signature", cast.vex.id), {"saved_test": own.id}, follow=True)
    assert "Zigzag" in text(sheet, "#signatures li")
    assert "Zigzag" in text(
        client_of(cast.spectator).get(cast.vex.get_absolute_url()), "#signatures"
    )
    assert first_chip(cast, cast.player) == str(own.id)
    assert first_chip(cast, cast.gm, f"?character={cast.vex.id}") == str(own.id)
    assert first_chip(cast, cast.gm, f"?character={cast.zoe.id}") != str(own.id)

    client.post(cast.url("signature", cast.vex.id), {"saved_test": own.id, "marked": "no"})
    assert first_chip(cast, cast.player) == str(pinned.id)


def test_an_opposed_one_leads_to_the_opposed_tab_where_it_comes_first(two_d10):
    mark(two_d10, two_d10.vex, test := saved(two_d10, "Zigzag", opposed=True))
    client = client_of(two_d10.player)
    link = soup(client.get(two_d10.url("table"))).select_one("#tests .chips > :first-child")
    tab = soup(client.get(link["href"]))
    assert tab.select_one("[name=saved_test] [selected]")["value"] == str(test.id)
    assert tab.select("[name=saved_test] option")[1]["value"] == str(test.id)


def test_only_whoever_plays_the_character_chooses(d100):
    which = {"character_id": d100.vex.id, "saved_test_id": saved(d100, "Heave").id}
    with pytest.raises(PermissionDenied):
        signature_set(actor=d100.other_player, **which)


def test_those_of_an_npc_leave_players_no_trace(d100):
    test, caller = saved(d100, "Heave"), Caller(d100.player)
    before = Roster(d100.player).digest, missed(caller)
    mark(d100, d100.guard, test)
    assert (Roster(d100.player).digest, missed(caller)) == before
    caller("GET", f"characters/{d100.guard.id}/signatures/", status=404)


def test_they_go_with_a_copy_and_an_archive_and_not_past_a_removal(d100):
    mark(d100, d100.guard, test := saved(d100, "Heave"))
    copy = character_copy(actor=d100.gm, character_id=d100.guard.id)
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    moved = imported(d100.gm.user, exported(d100.gm)).campaign
    saved_test_retire(actor=d100.gm, saved_test_id=test.id)
    left = Signature.objects.get()
    assert (left.saved_test.campaign, left.character.name) == (moved, copy.name)


def test_a_sheet_lists_only_so_many(d100, monkeypatch):
    monkeypatch.setattr(limits, "SIGNATURES", 1)
    for _ in range(2):
        mark(d100, d100.vex, d100.campaign.saved_tests.first() or saved(d100, "Heave"))
    with pytest.raises(ValidationError, match="at most 1 signature saved tests"):
        mark(d100, d100.vex, saved(d100, "Shove"))


def test_the_api(d100):
    player, test = Caller(d100.player), saved(d100, "Heave")
    path = f"characters/{d100.vex.id}/signatures/"
    player("PUT", f"{path}{test.id}/")
    assert [each["name"] for each in Caller(d100.spectator).results(path)] == ["Heave"]
    player("DELETE", f"{path}{test.id}/", status=204)
    assert player.results(path) == []
