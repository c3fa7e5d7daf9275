"""A rule system that Rollbook does not know is served by every page and the API."""

import pytest

from campaigns.actions.tokens import token_create
from campaigns.systems import SYSTEMS
from rolls.models import Roll
from tests.support.cast import client_of, make_cast
from tests.support.html import text
from tests.support.rolling import drawing
from tests.support.systems import OneDie


@pytest.fixture
def cast(db, monkeypatch):
    monkeypatch.setitem(SYSTEMS, OneDie.key, OneDie())
    return make_cast(OneDie.key)


def test_it_rolls_and_shows_everywhere(cast):
    client, form = client_of(cast.player), {"sides.0.character": cast.vex.id, "test": "nerve"}
    assert "Nerve 1" in text(client.get(cast.url("table")), "#tests")
    assert (
        text(client.get(cast.url("table_odds", "roll"), form), ".chances li") == "Hit 50% Miss 50%"
    )
    with drawing(4):
        client.post(cast.url("table_submit", "roll"), form)

    history = client.get(cast.url("history"), {"outcome": "hit", "skill": "nerve"})
    assert (text(history, ".working"), text(history, ".outcome")) == ("4 + Nerve 1", "Hit")
    assert "Hit" in text(client.get(cast.url("statistics")))
    gm = client_of(cast.gm)
    pages = ("rules", "fairness", "campaign_lists", "saved_tests", "campaign_home")
    urls = [
        *map(cast.url, pages),
        cast.vex.get_absolute_url(),
        Roll.objects.get().get_absolute_url(),
    ]
    assert {gm.get(url).status_code for url in urls} == {200}


def test_the_api_rolls_it(cast, client):
    _, secret = token_create(user=cast.player.user, name="Bot")
    body = {"sides": [{"character": cast.vex.id, "traits": {"skill": "Nerve"}, "dice": [3]}]}
    response = client.post(
        f"/api/v1/campaigns/{cast.campaign.id}/rolls/",
        body,
        content_type="application/json",
        headers={"Authorization": f"Token {secret}"},
    )
    assert (response.json()["outcome"], response.json()["sides"][0]["total"]) == ("miss", 4)
