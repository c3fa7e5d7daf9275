"""Bodies for the API, in a game that has one of everything."""

from pathlib import Path

from campaigns.actions.rulebooks import rulebook_save
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller

WORKSHOP = (Path(__file__).parent / "workshop.toml").read_text()
LANTERN_STREET = (Path(__file__).parents[1] / "engine/rulebooks/lantern_street.toml").read_text()


def who(character, *modifiers, dice=None, **traits):
    """A character or a name. Each modifier is a number."""
    side = {"name": character} if isinstance(character, str) else {"character": str(character.id)}
    side["modifiers"] = [{"label": "Rope", "value": value} for value in modifiers]
    return side | {"traits": traits, "dice": dice}


def rolled(member, *sides, **fields):
    return Caller(member)("POST", "rolls/", {"sides": sides, **fields}, 201)


def refusal(member, path, body):
    (error,) = Caller(member)("POST", path, body, 400)["errors"]
    return error["field"], error["message"]


def amend(member, roll, action, status=200, **body):
    return Caller(member)("POST", f"rolls/{roll['id']}/{action}/", body, status)


def seen(member, roll):
    return Caller(member)("GET", f"rolls/{roll['id']}/")


def asked(member, *sides, **fields):
    """The path that answers for the last side."""
    body = {"sides": sides, "opposed": len(sides) > 1, **fields}
    request = Caller(member)("POST", "requests/", body, 201)
    return f"requests/{request['id']}/sides/{request['sides'][-1]['id']}/answer/"


def edit(cast, *changes):
    """Save a new version, with each pair's first text replaced by its second."""
    cast.campaign.refresh_from_db()
    text = cast.campaign.rulebook.text
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    rulebook_save(actor=cast.gm, text=text)
    cast.campaign.refresh_from_db()


def assert_verified():
    assert [problems for _, problems in checked_rolls() if problems] == []
