import json

import pytest

from rolls.models import Roll
from tests.api.calls import GRAPPLE, Caller, roll_body


def with_second_side(**fields):
    first, second = GRAPPLE["sides"]
    return GRAPPLE | {"sides": [first, second | fields]}


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        ({}, "sides", "required"),
        ([], None, "invalid"),
        (GRAPPLE | {"lable": "x"}, "lable", "unknown"),
        (GRAPPLE | {"label": "x" * 201}, "label", "max_length"),
        (GRAPPLE | {"label": "a\0"}, "label", "invalid"),
        (GRAPPLE | {"audience": "all"}, "audience", "invalid_choice"),
        (GRAPPLE | {"reading": "graded"}, "reading", "invalid"),
        (GRAPPLE | {"difficulty": "tricky"}, "difficulty", "invalid"),
        (GRAPPLE | {"sides": GRAPPLE["sides"] * 2}, "sides", "max_length"),
        (GRAPPLE | {"sides": [None]}, "sides.0", "null"),
        (GRAPPLE | {"\ud800": 1}, None, "invalid"),
        (with_second_side(die=[1]), "sides.1.die", "unknown"),
        (with_second_side(dice=[4, 11]), "sides.1.dice", "invalid"),
        (with_second_side(dice=[4]), "sides.1.dice", "invalid"),
        (with_second_side(dice=[]), "sides.1.dice", "invalid"),
        (with_second_side(dice=[4, True]), "sides.1.dice.1", "invalid"),
        (with_second_side(dice=[4, 10**30]), "sides.1.dice.1", "max_value"),
        (with_second_side(name=""), "sides.1.name", "invalid"),
        (with_second_side(name="\udc00"), "sides.1.name", "invalid"),
        (with_second_side(traits={"skill": "brawl"}), "sides.1.traits", "invalid"),
        (with_second_side(modifiers=[{"value": 201}]), "sides.1.modifiers.0.value", "max_value"),
        (with_second_side(modifiers=[{"value": 1}] * 21), "sides.1.modifiers", "max_length"),
    ],
)
def test_a_bad_roll_names_its_field_and_stores_nothing(two_d10, body, field, code):
    assert Caller(two_d10.gm).refused("POST", "rolls/", body) == (field, code)
    assert not Roll.objects.exists()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"{", "parse_error"),
        (b"\xff", "parse_error"),
        (b'{"label": NaN}', "parse_error"),
        (b'{"label": ' + b"9" * 5000 + b"}", "parse_error"),
        (b"[" * 12 + b"]" * 12, "parse_error"),
        (b"[" * 100_000 + b"]" * 100_000, "parse_error"),
        (json.dumps({"sides": [0] * 30_000}).encode(), "parse_error"),
        (b" " * 9_000_000, "too_large"),
    ],
    ids=["cut", "bytes", "nan", "long number", "deep", "deeper", "many values", "huge"],
)
def test_a_body_that_cannot_be_read_is_a_400(d100, body, code):
    assert Caller(d100.gm).refused("POST", "rolls/", body) == (None, code)


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("outcom=success", "outcom"),
        ("outcome=glitch", "outcome"),
        ("outcome=win&outcome=loss", "outcome"),
        ("voided=perhaps", "voided"),
        ("q=%00", "q"),
        ("since=2030-01-02&until=2030-01-01", "until"),
        ("format=json", "format"),
    ],
)
@pytest.mark.parametrize("path", ["rolls/", "rolls/export.csv"])
def test_a_bad_filter_is_not_ignored(d100, path, query, field):
    assert Caller(d100.gm).refused("GET", f"{path}?{query}")[0] == field


def test_an_actions_error_is_keyed_by_what_the_caller_sent(d100):
    gm, body = Caller(d100.gm), roll_body(d100)
    body["sides"][0]["traits"] = {"skill": "juggling"}
    sheet = {"sheet": {"might": {"value": 101}}}
    test = {"name": "Juggle", "traits": {"skill": "juggling"}}
    assert gm.refused("POST", "rolls/", body)[0] == "sides.0.traits.skill"
    assert gm.refused("POST", "rolls/free/", {"notation": "2d"})[0] == "notation"
    assert gm.refused("PATCH", f"characters/{d100.vex.id}/", sheet)[0] == "sheet.might.value"
    assert gm.refused("POST", "saved-tests/", test)[0] == "traits.skill"
    assert gm.refused("POST", "invitations/", {"claims": str(d100.player.id)})[0] == "claims"


def test_other_refusals_have_the_same_shape(d100):
    gm, spectator = Caller(d100.gm), Caller(d100.spectator)
    assert gm.refused("DELETE", "rolls/", status=405) == (None, "method_not_allowed")
    assert gm.refused("GET", "nowhere/", status=404) == (None, "not_found")
    assert gm.refused("POST", "archive/", {"really": True}) == ("really", "unknown")
    assert spectator.refused("POST", "rolls/", roll_body(d100), 403) == (None, "permission_denied")
    form = gm.client.post("/api/v1/campaigns/", {"name": "Neon"})
    assert (form.status_code, form.json()["errors"][0]["code"]) == (415, "unsupported_media_type")
