import pytest

from campaigns.actions.characters import character_update
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import MOST_TRAITS, counter_create, trait_create
from campaigns.models import Role
from tests.support.cast import client_of, join
from tests.support.html import filled, text


def test_a_name_makes_a_first_character_and_leads_to_the_table(cast):
    newcomer = join(cast.campaign, "newcomer", Role.PLAYER)
    client, url = client_of(newcomer), cast.url("character_create")
    assert client.post(url, filled(client.get(url)) | {"name": "Ash"}).url == cast.url("table")
    second = client.post(url, {"name": "Birch"})
    ash, birch = newcomer.characters.order_by("name")
    assert second.url == birch.get_absolute_url()
    assert ash.values == birch.values
    assert ash.values["agility"] == {"value": {"d100": 15, "2d10": 3}[cast.campaign.system]}


def test_a_gm_makes_an_npc_and_a_character_for_a_player(two_d10):
    client = client_of(two_d10.gm)
    npc = {"name": "Fixer", "sheet.threat.value": "+6", "sheet.wits.value": "severe"}
    assert "Wits Severe" in text(client.post(two_d10.url("npc_create"), npc, follow=True))
    own = {"name": "Ash", "player": two_d10.player.id, "luck_max": 3}
    client.post(two_d10.url("character_create"), own)
    assert two_d10.player.characters.get(name="Ash").luck == 3


def test_a_wrong_value_is_shown_by_its_field_and_nothing_is_lost(two_d10):
    data = {"name": "Ash", "sheet.agility.value": "9", "sheet.brawl.gear": "7", "gear": "Rope"}
    response = client_of(two_d10.player).post(two_d10.url("character_create"), data)
    assert response.status_code == 400
    assert text(response, "[id='id_sheet.agility.value_error']").endswith("from 1 to 8.")
    assert text(response, "[id='id_sheet.brawl.gear_error']").endswith("from 0 to 3.")
    assert data.items() <= filled(response).items()


def test_saving_an_untouched_form_changes_nothing(cast):
    character_update(actor=cast.gm, character_id=cast.zoe.id, gear="Rope\nLamp")
    client, url = client_of(cast.other_player), cast.url("character_edit", cast.zoe.id)
    events = cast.campaign.events.count()
    assert client.post(url, filled(client.get(url))).status_code == 302
    assert cast.campaign.events.count() == events


def test_a_stale_form_keeps_what_others_changed_meanwhile(two_d10):
    gm, zoe = two_d10.gm, two_d10.zoe
    counter_create(actor=gm, name="Health")
    client, url = client_of(two_d10.other_player), two_d10.url("character_edit", zoe.id)
    stale = filled(client.get(url))
    trait_create(actor=gm, kind="ability", name="Nerve")
    theirs = {"agility": {"value": 7}, "nerve": {"value": 6}, "brawl": {"favored": True}}
    character_update(actor=gm, character_id=zoe.id, values=theirs, gear="Rope")
    counter_adjust(actor=gm, character_id=zoe.id, key="health", amount=-4)
    del stale["sheet.stealth.favored"]
    client.post(url, stale | {"sheet.stealth.value": "3"})
    zoe.refresh_from_db()
    assert zoe.values["stealth"] == {"value": 3, "gear": 1, "aug": 0, "favored": False}
    assert all(row.items() <= zoe.values[key].items() for key, row in theirs.items())
    assert (zoe.gear, zoe.counters) == ("Rope", {"health": -4})


def test_the_second_to_change_one_value_is_told_and_can_insist(d100):
    client, url = client_of(d100.player), d100.url("character_edit", d100.vex.id)
    stale = filled(client.get(url))
    character_update(actor=d100.gm, character_id=d100.vex.id, gear="A cursed ring")
    told = client.post(url, stale | {"gear": "Rope"})
    assert "A cursed ring" in text(told, "#id_gear_error")
    client.post(url, filled(told))
    d100.vex.refresh_from_db()
    assert d100.vex.gear == "Rope"


def test_the_longest_sheet_can_still_be_saved(two_d10):
    for n in range(MOST_TRAITS - len(two_d10.campaign.lists)):
        trait_create(actor=two_d10.gm, kind="skill", name=f"Skill {n}", uses=["agility"])
    client, url = client_of(two_d10.player), two_d10.url("character_edit", two_d10.vex.id)
    data = filled(client.get(url))
    data |= {name.replace(".aug", ".favored"): "on" for name in data if name.endswith(".aug")}
    assert client.post(url, data).status_code == 302


@pytest.mark.parametrize("page", ["character_edit", "character_hand_over", "portrait_edit"])
def test_only_the_player_and_gms_open_the_editors(d100, page):
    people = [d100.gm, d100.player, d100.other_player, d100.spectator]
    statuses = [client_of(who).get(d100.url(page, d100.vex.id)).status_code for who in people]
    assert statuses == [200, 200, 403, 403]


def test_handing_over_moves_the_right_to_edit(d100):
    client, url = client_of(d100.player), d100.url("character_hand_over", d100.vex.id)
    response = client.post(url, {"player": d100.other_player.id}, follow=True)
    assert "Played by other" in text(response)
    assert client.post(url, {"player": d100.player.id}).status_code == 403


def test_a_retired_character_leaves_the_list_and_can_return(d100):
    client, url = client_of(d100.player), d100.url("characters")
    client.post(d100.url("character_retire", d100.vex.id))
    assert "Vex" not in text(client.get(url))
    assert "Vex" in text(client.get(url, {"retired": ""}))
    client.post(d100.url("character_return", d100.vex.id))
    assert "Vex" in text(client.get(url))
