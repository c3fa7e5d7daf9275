"""A group's verdict is no more visible than its rolls."""

import pytest

from campaigns.access.events import latest_cursor
from rolls.actions.audiences import roll_set_audience
from rolls.actions.overruling import roll_void
from tests.api.calls import Caller
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import rolls, side


def group(cast, verdict, audience):
    sides = side(cast.vex), side(cast.zoe), side(cast.guard)
    return rolls(cast.gm, *sides, opposed=False, verdict=verdict, audience=audience)


def traces(cast, viewer, made, cursor):
    """Whether the log, the stream and the API each tell of it."""
    client = client_of(viewer)
    request = Caller(viewer).send("GET", f"requests/{made[0].request_id}/").json()
    return (
        bool(text(client.get(cast.url("table")), ".group-verdict")),
        "verdict-" in client.get(cast.url("table_stream"), {"after": cursor}).text,
        bool(request.get("verdict")),
    )


@pytest.mark.parametrize(
    ("rule", "audience", "is_open"),
    [
        ("hits", "everyone", True),
        ("best", "outcome", True),
        ("hits", "outcome", False),
        ("half", "private", False),
        ("half", "blind", False),
        ("half", "gm", False),
    ],
)
def test_it_takes_seeing_enough_of_every_roll(d100, rule, audience, is_open):
    cursor = latest_cursor(d100.player) or ""
    made = group(d100, rule, audience)
    assert traces(d100, d100.player, made, cursor) == (is_open,) * 3
    assert traces(d100, d100.gm, made, cursor) == (True,) * 3
    display = client_of(d100.gm).get(d100.url("table_display"))
    assert bool(text(display, ".group-verdict")) == is_open
    assert "guard" not in text(display, ".group-verdict")


def test_hiding_one_roll_takes_it_off_the_players_screens(d100):
    made = group(d100, "half", "everyone")
    cursor = latest_cursor(d100.player)
    roll_set_audience(actor=d100.gm, roll_id=made[2].id, audience="gm")
    stream = client_of(d100.player).get(d100.url("table_stream"), {"after": cursor}).text
    assert f'id="verdict-{made[0].request_id}" data-gone' in stream
    assert "succeeded" not in stream

    cursor = latest_cursor(d100.player)
    roll_void(actor=d100.gm, roll_id=made[2].id)
    assert traces(d100, d100.player, made, cursor) == (False,) * 3


def test_revealing_the_last_roll_reveals_it(d100):
    *others, last = made = group(d100, "half", "blind")
    cursor = latest_cursor(d100.player)
    for each in others:
        roll_set_audience(actor=d100.gm, roll_id=each.id, audience="everyone")
    assert traces(d100, d100.player, made, cursor) == (False,) * 3
    roll_set_audience(actor=d100.gm, roll_id=last.id, audience="everyone")
    assert traces(d100, d100.player, made, cursor) == (True,) * 3
