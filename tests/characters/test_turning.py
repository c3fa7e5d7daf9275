"""Turning a character into an NPC and back, and deleting one."""

import pytest

from campaigns.access.notes import earlier_versions
from campaigns.actions.attitudes import attitude_set
from campaigns.actions.characters import character_make_npc, character_make_pc, character_update
from campaigns.actions.notes import note_write
from campaigns.actions.portraits import portrait_set
from campaigns.models import Attitude, Event, Note, Portrait
from tests.support.cast import client_of, picture
from tests.support.html import soup, text


@pytest.mark.parametrize(
    ("who", "page"),
    [
        ("vex", "character_make_npc"),
        ("guard", "character_make_pc"),
        ("guard", "character_delete"),
        ("guard", "character_introduce"),
    ],
)
def test_a_gm_is_asked_first_and_a_player_is_refused(d100, who, page):
    gm, character = client_of(d100.gm), getattr(d100, who)
    url, before = d100.url(page, character.id), list(d100.campaign.characters.values())
    menu = soup(gm.get(character.get_absolute_url()))
    control = menu.select_one(f'[href="{url}"], [formaction="{url}"]')
    asked = gm.get(url) if control.name == "a" else gm.post(url, {"ask": control["value"]})
    assert character.name in text(asked, "h1")
    assert client_of(d100.player).post(url).status_code == 403
    assert list(d100.campaign.characters.values()) == before


def test_a_new_npc_keeps_only_its_name_in_sight(cast):
    note_write(actor=cast.player, character_id=cast.vex.id, body="Born at sea")
    client_of(cast.gm).post(cast.url("character_make_npc", cast.vex.id))
    player = client_of(cast.player)
    assert text(player.get(cast.url("characters")), ".npcs") == "Vex"
    assert player.get(cast.vex.get_absolute_url()).status_code == 404
    assert b"Vex" not in player.get(cast.url("characters_export", "csv")).content
    assert "Born at sea" in text(client_of(cast.gm).get(cast.vex.get_absolute_url()))


def test_turning_there_and_back_loses_no_value_and_shows_no_threat(two_d10):
    gm, vex = two_d10.gm, two_d10.vex
    before = vex.sheet.cleaned()
    character_make_npc(actor=gm, character_id=vex.id)
    character_update(actor=gm, character_id=vex.id, values={"threat": {"value": 7}})
    back = character_make_pc(actor=gm, character_id=vex.id, player_id=two_d10.player.id)
    assert (back.sheet.cleaned(), back.player) == (before, two_d10.player)
    assert "Threat" not in text(client_of(two_d10.player).get(vex.get_absolute_url()))
    character_update(actor=two_d10.player, character_id=vex.id, values={"brawl": {"value": 3}})
    again = character_make_npc(actor=gm, character_id=vex.id)
    assert again.sheet.cleaned()["threat"] == {"value": 7}


def test_an_npc_joins_the_party_without_its_past(d100):
    gm, guard = d100.gm, d100.guard
    character_update(actor=gm, character_id=guard.id, values={"might": {"value": 91}})
    character_update(actor=gm, character_id=guard.id, values={"might": {"value": 12}})
    note_write(actor=gm, character_id=guard.id, for_gms=True, body="Takes bribes")
    note_write(actor=gm, character_id=guard.id, body="A spy")
    note = note_write(actor=gm, character_id=guard.id, body="A guard")
    client_of(gm).post(d100.url("character_make_pc", guard.id), {"player": d100.player.id})
    character_update(actor=d100.player, character_id=guard.id, values={"might": {"value": 13}})
    sheet = client_of(d100.player).get(guard.get_absolute_url())
    assert text(sheet, "#changes b") == "13"
    assert "bribes" not in text(sheet)
    note.refresh_from_db()
    assert "A spy" not in [version.body for version in earlier_versions(d100.player, note)]
    assert text(client_of(gm).get(guard.get_absolute_url()), "#changes b") == "13 12 91"


def test_a_second_tab_is_told_that_it_is_done(d100):
    gm, url = client_of(d100.gm), d100.url("character_make_pc", d100.guard.id)
    gm.post(url)
    assert "is already a player’s character" in text(gm.post(url, follow=True), "body")
    assert not soup(gm.get(url)).select("main form button")


def test_deleting_takes_all_that_belongs_to_the_sheet_and_tells_no_player_of_a_secret(two_d10):
    gm, guard = two_d10.gm, two_d10.guard
    portrait_set(actor=gm, character_id=guard.id, picture=picture())
    note_write(actor=gm, character_id=guard.id, for_gms=True, body="Takes bribes")
    attitude_set(actor=gm, npc_id=guard.id, character_id=two_d10.vex.id, value="hostile")
    character_update(actor=gm, character_id=guard.id, values={"threat": {"value": 7}})
    Event.objects.all().delete()
    page = client_of(gm).post(two_d10.url("character_delete", guard.id), follow=True)
    assert text(page, ".cast-card h3") == "Vex Zoë"
    assert [model.objects.count() for model in (Portrait, Attitude, Note)] == [0, 0, 0]
    assert [(event.is_public, event.members) for event in Event.objects.all()] == [(False, [])]
