"""A rule system that someone wrote for 0.1.0 looks the same to people and to programs."""

import pytest

from campaigns.systems import SYSTEMS
from campaigns.systems.values import Resolution
from tests.api.calls import Caller
from tests.rulebook_rolls.support import LANTERN_STREET
from tests.support.cast import client_of, make_cast
from tests.support.downloads import json_lines
from tests.support.html import text
from tests.support.systems import OneDie


class Raising(OneDie):
    def resolve(self, setup, chart, sides):
        return Resolution("hit", ({"total": 6, "raises": 1},))

    def describe(self, setup):
        return "Tricky"


@pytest.fixture
def raising(db, monkeypatch):
    monkeypatch.setitem(SYSTEMS, Raising.key, Raising())
    return make_cast(Raising.key)


def sides_in_json(cast, die):
    """The side of a new roll, from the API and from JSON Lines."""
    gm = Caller(cast.gm)
    rolled = gm.send("POST", "rolls/", {"sides": [{"name": "Rat", "dice": [die]}]}).json()
    (exported,) = json_lines(gm.send("GET", "rolls/export.jsonl"))
    return [*rolled["sides"], *exported["sides"]]


def test_its_own_numbers_stand_on_a_side(raising):
    assert [(side["total"], side["raises"]) for side in sides_in_json(raising, 6)] == [(6, 1)] * 2


def test_a_rulebooks_values_take_no_fields_place(db):
    book = LANTERN_STREET.replace("values = {", 'values = { name = "7", total = "pool",')
    for side in sides_in_json(make_cast("rulebook", rulebook=book), 6):
        assert (side["name"], side["total"], side["numbers"]["name"]) == ("Rat", 6, 7)
        assert "best" not in side


def test_its_cards_call_the_difficulty_a_dl(raising):
    Caller(raising.gm)("POST", "rolls/", {"sides": [{"name": "Rat"}]}, 201)
    page = client_of(raising.gm).get(raising.url("history"))
    assert text(page, ".card .context") == "DL Tricky"
