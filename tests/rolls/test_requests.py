from functools import partial

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.access.events import latest_cursor
from campaigns.actions.characters import character_hand_over
from rolls.access.requests import open_requests, waiting_for
from rolls.actions.requests import request_cancel
from rolls.models import Roll
from rolls.specs import Modifier, SideSpec
from tests.support.asking import answer, ask
from tests.support.cast import client_of, make_cast
from tests.support.html import text
from tests.support.rolling import drawing, rolls, side
from tests.support.threads import race


def awaited(viewer):
    return [each.name for request in open_requests(viewer) for each in request.outstanding]


def test_each_of_the_party_answers_for_themselves(d100):
    request = ask(d100.gm, side(d100.vex, ("Ice", -10)), side(d100.zoe), opposed=False)
    with pytest.raises(PermissionDenied):
        answer(d100.other_player, request)
    (made,) = answer(d100.player, request, modifiers=[Modifier("Rope", 5)], dice=[34])
    assert made.side_list[0].numbers == {"target": 60, "hits": 3}
    assert awaited(d100.gm) == ["Zoë"]
    (for_them,) = answer(d100.gm, request, 1)
    assert (for_them.players, awaited(d100.gm)) == ([d100.other_player.id], [])


def test_a_request_waits_on_the_home_page(any_game):
    ask(any_game.gm, side(any_game.vex), label="Mind the gap")
    assert [(w.title, w.name) for w in waiting_for(any_game.player.user)] == [
        ("Mind the gap", "Vex")
    ]
    assert waiting_for(any_game.other_player.user) == waiting_for(any_game.gm.user) == []
    assert "Mind the gap" in text(client_of(any_game.player).get("/"))


def test_in_a_secret_test_of_the_party_nobody_hears_of_the_others(any_game):
    request = ask(
        any_game.gm, side(any_game.vex), side(any_game.zoe), opposed=False, audience="blind"
    )
    assert (awaited(any_game.player), awaited(any_game.spectator)) == (["Vex"], [])
    answer(any_game.other_player, request, 1)
    assert open_requests(any_game.other_player) == []
    assert not any_game.campaign.events.filter(kind="request_change").get().reaches(any_game.player)


def test_a_player_cannot_change_what_the_gm_asked_for(two_d10):
    request = ask(two_d10.gm, side(two_d10.vex))
    with pytest.raises(ValidationError, match="GM has chosen"):
        answer(two_d10.player, request, picks={"skill": "stealth"})
    (made,) = answer(two_d10.player, request, picks={"ability": "agility"})
    assert [term["label"] for term in made.side_list[0].terms] == ["Agility", "Brawl"]


def test_a_gm_challenges_a_player(two_d10):
    request = ask(two_d10.gm, side(two_d10.guard, dice=[7, 9]), side(two_d10.vex))
    assert not Roll.objects.exists()
    (made,) = answer(two_d10.player, request, 1, dice=[7, 7])
    assert ([each.name for each in made.side_list], made.outcome) == (["Vex", "Gate guard"], "fade")


def test_a_player_starts_a_contest_and_the_gm_confirms_the_other_side(two_d10):
    request = ask(two_d10.player, side(two_d10.vex, dice=[3, 5]), side("The bouncer"))
    with pytest.raises(PermissionDenied):
        answer(two_d10.player, request, 1)
    assert [each.name for each in waiting_for(two_d10.gm.user)] == ["The bouncer"]
    with drawing(4, 3):
        (made,) = answer(two_d10.gm, request, 1, modifiers=[Modifier("", 2)], audience="outcome")
    assert (made.margin, made.audience, made.side_list[1].is_npc) == (3, "outcome", True)


def test_nothing_is_drawn_until_the_last_opponent_confirms(d100):
    request = ask(d100.gm, side(d100.guard, skill="notice"), SideSpec(d100.vex.id), side(d100.zoe))
    assert answer(d100.player, request, 1, dice=[77]) == []
    assert "77" not in text(client_of(d100.gm).get(d100.url("table")), "#live")
    first, second = answer(d100.other_player, request, 2, picks={"skill": "sneak"})
    assert first.side_list[0].dice == second.side_list[0].dice
    assert [made.side_list[1].tested for made in (first, second)] == ["Notice", "Sneak"]


def test_a_player_challenges_another_but_sets_nothing_of_theirs(cast):
    with pytest.raises(ValidationError, match="whoever answers"):
        ask(cast.player, side(cast.vex), side(cast.zoe, -20))
    with pytest.raises(PermissionDenied):
        ask(cast.player, side(cast.zoe), side(cast.vex))
    (made,) = answer(cast.other_player, ask(cast.player, side(cast.vex), side(cast.zoe)), 1)
    assert [each.name for each in made.side_list] == ["Vex", "Zoë"]


def test_a_cancelled_request_cannot_be_answered(any_game):
    request = ask(any_game.gm, side(any_game.vex))
    with pytest.raises(PermissionDenied):
        request_cancel(actor=any_game.player, request_id=request.id)
    request_cancel(actor=any_game.gm, request_id=request.id)
    with pytest.raises(ValidationError, match="cancelled"):
        answer(any_game.player, request)


def test_two_race_to_answer_and_one_wins(transactional_db):
    cast = make_cast("2d10")
    request = ask(cast.gm, side(cast.vex))
    results = race(partial(answer, cast.gm, request), partial(answer, cast.player, request))
    assert sorted(type(result).__name__ for result in results) == ["ValidationError", "list"]
    assert Roll.objects.count() == 1


def test_an_opponent_keeps_the_same_skill_when_swapping_the_ability(two_d10):
    request = ask(two_d10.player, side(two_d10.vex, skill="stealth"), SideSpec(two_d10.zoe.id))
    (made,) = answer(two_d10.other_player, request, 1, picks={"ability": "presence"})
    assert [term["label"] for term in made.side_list[1].terms] == ["Presence", "Stealth", "Gear"]


def test_an_answer_cannot_change_what_the_other_side_tests(d100):
    request = ask(d100.gm, side(d100.vex, skill="notice"), SideSpec(d100.guard.id))
    (made,) = answer(d100.player, request, picks={"skill": "climb"})
    assert [each.tested for each in made.side_list] == ["Climb", "Notice"]


def test_a_prompt_follows_its_character_to_a_new_player(d100):
    request = ask(d100.gm, side(d100.vex))
    cursor = latest_cursor(d100.other_player)
    character_hand_over(actor=d100.gm, character_id=d100.vex.id, player_id=d100.other_player.id)
    stream = client_of(d100.other_player).get(d100.url("table_stream"), {"after": cursor})
    assert f'<form id="prompt-{request.side_list[0].id}"' in stream.text


def test_open_requests_are_limited_and_closed_ones_do_not_count(d100, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 2)
    first, _ = ask(d100.gm, side(d100.vex)), ask(d100.player, side(d100.vex), side(d100.zoe))
    with pytest.raises(ValidationError, match="at most 2 open requests"):
        ask(d100.gm, side(d100.zoe))
    assert len(rolls(d100.gm, side(d100.vex), side(d100.zoe), opposed=False)) == 2
    answer(d100.player, first)
    ask(d100.gm, side(d100.zoe))
    assert awaited(d100.gm) == ["Zoë", "Zoë"]
