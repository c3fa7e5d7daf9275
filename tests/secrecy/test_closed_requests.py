"""Listing requests by their state tells no more than reading each one does."""

import pytest

from campaigns.models import Member
from rolls.access.request_view import see_request
from rolls.access.requests import RequestState, requests_in_state, with_sides
from rolls.actions.audiences import roll_set_audience
from rolls.actions.requests import request_cancel
from tests.api.calls import Caller
from tests.secrecy.test_outstanding import ask_in_every_way
from tests.support.asking import answer, ask
from tests.support.rolling import rolls, side


def titles(member, query):
    return [each["title"] for each in Caller(member).results(f"requests/{query}")]


def assert_states_agree(campaign):
    for viewer in Member.objects.filter(campaign=campaign):
        every = with_sides(campaign.requests.order_by("-created_at"))
        seen = [s for each in every if (s := see_request(each, viewer, with_prompts=False))]
        expected = {
            "open": [each.id for each in seen if each.is_open],
            "answered": [each.id for each in seen if not (each.is_open or each.cancelled)],
            "cancelled": [each.id for each in seen if each.cancelled],
            "closed": [each.id for each in seen if not each.is_open],
            "all": [each.id for each in seen],
        }
        listed = {state: [r.id for r in requests_in_state(viewer, state)] for state in RequestState}
        assert listed == expected


def test_python_and_sql_agree_on_each_state(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    ask_in_every_way(d100)
    assert_states_agree(d100.campaign)
    for request in d100.campaign.requests.filter(closed_at=None).order_by("created_at")[::2]:
        request_cancel(actor=d100.gm, request_id=request.id)
    d100.campaign.characters.filter(id=d100.vex.id).update(player=d100.other_player)
    assert_states_agree(d100.campaign)


def test_each_state_is_listed_paged_and_read(d100):
    answered, cancelled, _ = (
        ask(d100.gm, side(d100.vex), label=label) for label in ("Answered", "Cancelled", "Open")
    )
    answer(d100.player, answered, 0)
    request_cancel(actor=d100.gm, request_id=cancelled.id)
    for state in "open", "answered", "cancelled":
        assert titles(d100.player, f"?state={state}") == [state.title()]
    assert titles(d100.player, "") == ["Open"]

    player = Caller(d100.player)
    first = player("GET", "requests/?state=closed&limit=1")
    rest = player("GET", first["next"].partition("/api/v1")[2])
    assert first["results"] == [player("GET", f"requests/{cancelled.id}/")]
    assert rest == {"results": [player("GET", f"requests/{answered.id}/")], "next": None}


def test_all_that_are_open_still_come_at_once(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 0
    for _ in range(51):
        ask(d100.gm, side(d100.vex))
    assert (len(titles(d100.spectator, "")), len(titles(d100.spectator, "?state=all"))) == (51, 50)


@pytest.mark.parametrize("audience", ["private", "blind"])
def test_what_others_do_in_a_secret_test_changes_nothing(d100, audience):
    request = ask(d100.gm, side(d100.vex), side(d100.zoe), audience=audience, opposed=False)
    answer(d100.player, request, 0)
    player = Caller(d100.player)

    def listed():
        return {state: player.results(f"requests/?state={state}") for state in RequestState}

    before = listed()
    request_cancel(actor=d100.gm, request_id=request.id)
    assert listed() == before
    assert (len(before["answered"]), before["cancelled"]) == (1, [])
    assert titles(d100.spectator, "?state=all") == []


def test_a_closed_request_does_not_tell_of_rolls_that_were_hidden_since(d100):
    made = rolls(d100.gm, side(d100.vex), side(d100.zoe), label="Spot it", opposed=False)
    request = ask(d100.gm, side(d100.vex), label="Hear it")
    answer(d100.player, request, 0)
    assert titles(d100.spectator, "?state=closed") == ["Hear it", "Spot it"]
    for each in [*made, request.rolls.get()]:
        roll_set_audience(actor=d100.gm, roll_id=each.id, audience="gm")
    assert titles(d100.spectator, "?state=all") == titles(d100.player, "?state=all") == []
    assert titles(d100.gm, "?state=closed") == ["Hear it", "Spot it"]
