"""A character's next player is asked what still waits, and learns nothing of the rest."""

from importlib import import_module

import pytest
from django.apps import apps

from campaigns.actions.characters import character_hand_over, character_make_npc
from rolls.access.requests import visible_requests
from rolls.actions.requests import request_cancel
from rolls.models import RequestSide
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.asking import answer, ask
from tests.support.cast import join
from tests.support.rolling import rolls, side


@pytest.fixture
def heir(d100):
    return join(d100.campaign, "heir", "player")


def hand_vex_to(cast, member):
    character_hand_over(actor=cast.gm, character_id=cast.vex.id, player_id=member and member.id)


def knowing(request, *members):
    path = f"requests/{request.id}/"
    return [each for each in members if Caller(each).send("GET", path).status_code == 200]


def answered(cast, audience):
    request = ask(cast.gm, side(cast.vex), audience=audience)
    answer(cast.player, request)
    return request


def cancelled(cast, audience):
    return request_cancel(
        actor=cast.gm, request_id=ask(cast.gm, side(cast.vex), audience=audience).id
    )


def waiting_for_another(cast, audience):
    request = ask(cast.gm, side(cast.vex), side(cast.zoe), opposed=False, audience=audience)
    answer(cast.player, request)
    return request


def challenge(cast, audience):
    return ask(cast.player, side(cast.vex), side(cast.zoe), audience=audience)


def rolled_by_the_gm(cast, audience):
    made = rolls(cast.gm, side(cast.vex), side(cast.zoe), opposed=False, audience=audience)
    return made[0].request


@pytest.mark.parametrize("audience", ["private", "blind"])
@pytest.mark.parametrize(
    "make", [answered, cancelled, waiting_for_another, challenge, rolled_by_the_gm]
)
def test_a_side_that_waits_no_more_stays_with_its_player(d100, heir, make, audience):
    request = make(d100, audience)
    hand_vex_to(d100, heir)
    assert knowing(request, d100.player, heir) == [d100.player]


def test_whoever_takes_an_unplayed_character_learns_nothing(d100, heir):
    hand_vex_to(d100, None)
    request = rolled_by_the_gm(d100, "private")
    hand_vex_to(d100, heir)
    assert knowing(request, d100.player, heir) == []


def test_a_side_that_waits_goes_to_the_next_player_and_stays_there(d100, heir):
    request = ask(d100.gm, side(d100.vex), audience="private")
    hand_vex_to(d100, heir)
    assert knowing(request, d100.player, heir) == [heir]
    answer(heir, request)
    hand_vex_to(d100, d100.player)
    assert knowing(request, d100.player, heir) == [heir]


def test_a_contest_is_rolled_for_the_player_who_made_the_challenge(d100, heir):
    request = challenge(d100, "private")
    hand_vex_to(d100, heir)
    (made,) = answer(d100.other_player, request, 1)
    assert set(made.players) == {d100.player.id, d100.other_player.id}


def test_a_player_keeps_the_requests_of_a_character_who_became_an_npc(d100):
    request = answered(d100, "private")
    character_make_npc(actor=d100.gm, character_id=d100.vex.id)
    assert knowing(request, d100.player) == [d100.player]


def test_an_import_works_out_whose_each_side_is(d100, heir):
    answered(d100, "private")
    cancelled(d100, "private")
    hand_vex_to(d100, heir)
    ask(heir, side(d100.vex), side(d100.zoe), audience="private", label="Since")

    members = imported(d100.gm.user, exported(d100.gm)).campaign.members

    def labels(name):
        return [each.label for each in visible_requests(members.get(name=name))]

    assert (labels("player"), labels("heir")) == ([""], ["Since"])


def test_an_upgrade_works_out_whose_each_side_is(d100, heir):
    earlier = answered(d100, "private")
    hand_vex_to(d100, heir)
    since = cancelled(d100, "private")
    RequestSide.objects.update(played_by=None)

    import_module("rolls.migrations.0007_players_of_earlier_requests").find_players(apps, None)

    assert knowing(earlier, d100.player, heir) == [d100.player]
    assert knowing(since, d100.player, heir) == [heir]
