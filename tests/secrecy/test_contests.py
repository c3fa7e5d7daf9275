"""A secret contest between players leaves nothing in the stream of one who cannot see it."""

from contextlib import contextmanager

import pytest

from campaigns.access.events import latest_cursor
from campaigns.models import Role
from rolls.actions.corrections import roll_correct
from rolls.actions.luck import luck_spend
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_reroll, roll_void
from rolls.actions.requests import request_cancel
from rolls.specs import Correction
from tests.support.asking import answer, ask
from tests.support.cast import client_of, join
from tests.support.rolling import drawing, side

SECRET = pytest.mark.parametrize("audience", ["private", "blind"])


@pytest.fixture
def kit(two_d10):
    """A third player's character."""
    player = join(two_d10.campaign, "third", Role.PLAYER)
    return two_d10.campaign.characters.create(name="Kit", player=player)


def stream(cast, viewer, after):
    return client_of(viewer).get(cast.url("table_stream"), {"after": after}).text


@contextmanager
def unheard_by(cast, *viewers):
    cursors = {viewer: latest_cursor(viewer) for viewer in viewers}
    yield
    for viewer, cursor in cursors.items():
        assert stream(cast, viewer, cursor) == "event: ready\ndata: {}\n\n"


@SECRET
def test_a_bystander_hears_nothing_from_the_challenge_on(two_d10, kit, audience):
    cast = two_d10
    with unheard_by(cast, kit.player, cast.spectator):
        sides = side(cast.vex), side(cast.zoe, skill="stealth")
        withdrawn = ask(cast.player, *sides, audience=audience)
        request_cancel(actor=cast.player, request_id=withdrawn.id)
        with drawing(1, 2, 9, 9):
            (made,) = answer(cast.other_player, ask(cast.player, *sides, audience=audience), 1)
        by_gm = {"actor": cast.gm, "roll_id": made.id}
        if audience == "private":
            luck_spend(actor=cast.player, roll_id=made.id, position=0, use="bonus")
        roll_note_add(**by_gm, text="A foul")
        roll_star(**by_gm, starred=True)
        roll_correct(**by_gm, correction=Correction(label="Arm wrestling"))
        (again,) = roll_reroll(**by_gm, position=1)
        roll_void(actor=cast.gm, roll_id=again.id)


@SECRET
def test_one_opponent_hears_nothing_of_anothers_answer(two_d10, kit, audience):
    cast = two_d10
    request = ask(cast.player, side(cast.vex), side(cast.zoe), side(kit), audience=audience)
    with unheard_by(cast, kit.player):
        answer(cast.other_player, request, 1)
    cursor = latest_cursor(cast.other_player)
    against_zoe, against_kit = answer(kit.player, request, 2)
    heard = stream(cast, cast.other_player, cursor)
    assert str(against_zoe.id) in heard
    assert not any(trace in heard for trace in (str(against_kit.id), "Kit"))

    with unheard_by(cast, kit.player):
        roll_star(actor=cast.gm, roll_id=against_zoe.id, starred=True)
        roll_reroll(actor=cast.gm, roll_id=against_zoe.id, position=1)


def test_the_challenger_hears_each_answer_unless_the_contest_is_blind(two_d10, kit):
    cast = two_d10
    sides = side(cast.vex), side(cast.zoe), side(kit)
    blind, private = (ask(cast.player, *sides, audience=each) for each in ("blind", "private"))
    with unheard_by(cast, cast.player):
        answer(cast.other_player, blind, 1)
    cursor = latest_cursor(cast.player)
    answer(cast.other_player, private, 1)
    assert "event: request_change" in stream(cast, cast.player, cursor)
