import pytest
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.saved_tests import saved_test_create, saved_test_update
from tests.support.cast import client_of
from tests.support.html import filled, soup, text


def write(cast, data):
    client, url = client_of(cast.gm), cast.url("saved_test_create")
    return client.post(url, filled(client.get(url)) | data, follow=True)


def test_a_gm_writes_a_trick(two_d10):
    data = {"name": "Con", "picks.skill": "deception", "options.trait": "wits"}
    page = write(two_d10, data | {"chart.texts.fade": "They catch on.", "chart.attitude.fade": -1})
    trick = two_d10.campaign.saved_tests.get(name="Con")
    assert (trick.picks, trick.options) == ({"skill": "deception"}, {"trait": "wits"})
    assert trick.chart == {"texts": {"fade": "They catch on."}, "attitude": {"fade": -1}}
    assert "Fade They catch on. Attitude drops" in text(page)
    assert soup(page).find("a", href=f"{two_d10.url('table')}?test={trick.id}")


def test_a_gm_writes_a_test_with_an_amount(d100):
    amount = {
        "chart.amount.label": "Damage",
        "chart.amount.base": "4",
        "chart.amount.per_hit": "+1",
    }
    page = write(d100, {"name": "Sword", "picks.skill": "fight", "modifier": "−10"} | amount)
    assert "Modifier −10 Damage: 4, +1 for each Hit" in text(page)


@pytest.mark.parametrize(
    ("data", "field"),
    [
        ({}, "picks.skill"),
        ({"picks.first": "might"}, "picks.second"),
        ({"picks.skill": "fight", "chart.amount.base": "4"}, "chart.amount.label"),
        ({"picks.skill": "fight", "chart.texts.success": "x" * 2001}, "chart.texts.success"),
    ],
)
def test_an_error_stands_by_its_field(d100, data, field):
    page = write(d100, {"name": "Sword"} | data)
    assert text(page, f"[id='id_{field}_error']")
    assert filled(page)["name"] == "Sword"


def test_a_stale_editor_keeps_another_gms_change(two_d10):
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    client, url = client_of(two_d10.gm), two_d10.url("saved_test_edit", haggle.id)
    stale = filled(client.get(url))
    saved_test_update(actor=two_d10.gm, saved_test_id=haggle.id, modifier=2)
    client.post(url, stale | {"chart.attitude.fade": ""})
    haggle.refresh_from_db()
    assert (haggle.modifier, haggle.chart["attitude"]) == (2, {"glitch": -1})
    assert len(haggle.chart["texts"]) == 4


def test_a_pin_is_one_members_own(two_d10):
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    client, url = client_of(two_d10.player), two_d10.url("saved_test_pin", haggle.id)
    assert text(client.post(url, {"pinned": "yes"}, follow=True), "h2").startswith("Persuade")
    assert text(client_of(two_d10.gm).get(two_d10.url("saved_tests")), "h2").startswith("Brawl")
    assert text(client.post(url, {"pinned": "no"}, follow=True), "h2").startswith("Brawl")


def test_only_a_gm_removes_one(two_d10):
    url = two_d10.url("saved_test_retire", two_d10.campaign.saved_tests.get(name="Haggle").id)
    assert client_of(two_d10.player).post(url).status_code == 403
    assert text(client_of(two_d10.gm).post(url, follow=True), "h2") == "Brawl (Grapple)"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"options": {"trick": "Free text"}}, "no such choice"),
        ({"chart": {"texts": {"draw": "?"}}}, "not one of"),
        ({"chart": {"attitude": {"fade": 2}}}, "from -1 to 1"),
        ({"chart": {"amount": {"label": "Damage", "per_hit": 1}}}, "no Hits"),
    ],
)
def test_the_action_checks_for_itself(two_d10, fields, reason):
    with pytest.raises(ValidationError, match=reason):
        saved_test_create(actor=two_d10.gm, name="Con", picks={"skill": "brawl"}, **fields)


def test_their_number_is_limited(two_d10, monkeypatch):
    monkeypatch.setattr(limits, "SAVED_TESTS", 2)
    assert "at most 2 tricks" in text(write(two_d10, {"name": "Con", "picks.skill": "brawl"}))
