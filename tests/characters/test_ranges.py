"""A 2d10 GM widens the ranges of the sheet's values."""

import pytest

from campaigns.actions.characters import character_update
from campaigns.actions.ranges import ranges_set
from campaigns.actions.saved_tests import saved_test_create
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import client_of, make_cast
from tests.support.html import soup

WIDER = {"ability.value": {"lowest": -1, "highest": 12}, "skill.gear": {"highest": 5}}


def widen(cast, ranges=WIDER):
    ranges_set(actor=cast.gm, ranges=ranges)
    cast.campaign.refresh_from_db()


def opened(client, url):
    inputs = soup(client.get(url)).select("main form input")
    return {each["name"]: each.get("value", "") for each in inputs}


def test_a_sheet_and_a_roll_take_values_in_the_wider_ranges(two_d10):
    api, path = Caller(two_d10.gm), f"characters/{two_d10.vex.id}/"
    sheet = {"sheet": {"strength": {"value": 12}}}
    assert api.refused("PATCH", path, sheet)[0] == "sheet.strength.value"

    ranges = api("PATCH", "ranges/", {"ranges": WIDER})["ranges"]
    assert ranges["ability.value"] == {"lowest": -1, "highest": 12}
    assert ranges["skill.gear"] == {"lowest": 0, "highest": 5}
    assert ranges["skill.aug"] == {"lowest": 0, "highest": 3}

    api("PATCH", path, sheet)
    side = {"character": str(two_d10.vex.id), "traits": {"skill": "brawl", "gear": "5"}}
    body = {"sides": [side | {"dice": [3, 4]}], "difficulty": "hard"}
    roll = api("POST", "rolls/", body, 201)
    assert roll["sides"][0]["total"] == 3 + 4 + 12 + 2 + 5

    change = {"sides": [{"traits": {"skill": "brawl", "gear": "4"}}]}
    assert api("POST", f"rolls/{roll['id']}/correct/", change)["sides"][0]["total"] == 25
    assert [problems for _, problems in checked_rolls()] == [[]]


def test_other_campaigns_keep_the_usual_ranges(two_d10):
    widen(two_d10)
    kinds = make_cast("2d10", "Another").campaign.rules.kinds
    assert kinds["ability"].columns[0].numbers == range(1, 9)


def test_two_tabs_each_save_the_end_that_they_changed(two_d10):
    client, url = client_of(two_d10.gm), two_d10.url("ranges_edit")
    one, other = opened(client, url), opened(client, url)
    assert client.post(url, one | {"ranges.ability.value.highest": "10"}).status_code == 302
    assert client.post(url, other | {"ranges.ability.value.lowest": "−2"}).status_code == 302
    two_d10.campaign.refresh_from_db()
    assert two_d10.campaign.ranges == {"ability.value": [-2, 10]}


@pytest.mark.parametrize("highest", ["7", "100"])
def test_a_range_is_no_narrower_than_the_rules_and_has_a_limit(two_d10, highest):
    client, url = client_of(two_d10.gm), two_d10.url("ranges_edit")
    page = soup(client.post(url, opened(client, url) | {"ranges.ability.value.highest": highest}))
    field = page.select_one("[aria-invalid]")
    assert (field["name"], field["value"]) == ("ranges.ability.value.highest", highest)
    assert "from 8 to 99" in page.select_one(".errorlist").text


def test_a_range_narrows_again_only_once_nothing_is_outside_it(two_d10):
    widen(two_d10)
    gm, vex, api = two_d10.gm, two_d10.vex.id, Caller(two_d10.gm)
    character_update(actor=gm, character_id=vex, values={"strength": {"value": 12}})
    saved_test_create(actor=gm, name="Rig", picks={"skill": "hacking", "gear": "5"})
    usual = {"ability.value": {"lowest": 1, "highest": 8}, "skill.gear": {"highest": 3}}
    (error,) = api("PATCH", "ranges/", {"ranges": usual}, 400)["errors"]
    assert "Hacking (Rig), Vex" in error["message"]

    character_update(actor=gm, character_id=vex, values={"strength": {"value": 8}})
    widen(two_d10, {"ability.value": usual["ability.value"]})
    assert two_d10.campaign.ranges == {"skill.gear": [0, 5]}


def test_the_archive_carries_the_ranges(two_d10):
    widen(two_d10)
    values = {"strength": {"value": -1}}
    character_update(actor=two_d10.gm, character_id=two_d10.vex.id, values=values)
    copy = imported(two_d10.gm.user, exported(two_d10.gm)).campaign
    assert copy.ranges == {"ability.value": [-1, 12], "skill.gear": [0, 5]}
    assert copy.characters.get(name="Vex").values["strength"] == {"value": -1}


def test_the_d100_system_has_no_ranges_to_widen(d100):
    assert client_of(d100.gm).get(d100.url("ranges_edit")).status_code == 404
    body = {"ranges": {"skill.value": {"highest": 120}}}
    assert Caller(d100.gm).refused("PATCH", "ranges/", body)[0] == "ranges"
