"""A whole rule system in one file, to prove the seam: roll a d6 and reach 5 with your Nerve."""

from fractions import Fraction

import pytest

from campaigns.actions.tokens import token_create
from campaigns.systems import SYSTEMS, System
from campaigns.systems.sheets import SKILL, Column, Trait, TraitKind
from campaigns.systems.values import Basis, Outcome, Resolution, Term, written_sum
from rolls.models import Roll
from tests.support.cast import client_of, make_cast
from tests.support.html import text
from tests.support.rolling import drawing


class OneDie(System):
    key = name = "d6"
    summary = "Reach 5."
    outcomes = {
        "hit": Outcome("hit", "Hit", "good", success=True),
        "miss": Outcome("miss", "Miss", "bad", success=False),
    }
    kinds = {SKILL: TraitKind(SKILL, "Knack", "Knacks", (Column("value", "Value", 1, range(4)),))}
    starting_traits = (Trait("nerve", SKILL, "Nerve"),)

    def side_picks(self, traits):
        return [self.skill_pick(traits)]

    def test_picks(self, traits):
        return []

    def basis(self, sheet, picks):
        knacks = [sheet.traits.by_key[key] for key in picks.values()]
        terms = [Term(label=each.name, value=sheet.number(each), kind=SKILL) for each in knacks]
        return Basis(SKILL, terms, dict(picks))

    def set_up(self, options, *, opposed, against, attitude):
        return {}

    def faces(self, setup):
        return (6,)

    def read_dice(self, text):
        return [int(text)]

    def resolve(self, setup, chart, sides):
        totals = [side.dice[0] + self.rating(side.terms) for side in sides]
        return Resolution("hit" if totals[0] >= 5 else "miss", tuple({"total": t} for t in totals))

    def working(self, setup, side, numbers):
        return written_sum(side.terms, start=str(side.dice[0]) if side.dice else "d6")

    def odds_key(self, setup, sides):
        return str(self.rating(sides[0].terms))

    def odds(self, key):
        hit = Fraction(sum(die + int(key) >= 5 for die in range(1, 7)), 6)
        return {"hit": hit, "miss": 1 - hit}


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
