"""The routes, bodies and answers that programs rely on from the first version."""

import pytest

from rolls.models import Roll
from tests.api.calls import GRAPPLE, Caller, roll_body
from tests.support.cast import account
from tests.support.rolling import drawing


def named(value, dice=None, **fields):
    side = {"name": "Vex", "modifiers": [{"label": "All told", "value": value}]}
    return {"sides": [side | ({"dice": dice} if dice else {})], **fields}


def test_from_a_new_campaign_to_a_roll_that_a_guest_reads(db):
    gm, guest = Caller(account("gm")), Caller(account("guest"))
    home = f"campaigns/{gm('POST', 'campaigns/', {'name': 'Neon', 'system': '2d10'}, 201)['id']}/"
    code = gm("POST", f"{home}invitations/", {"role": "player"}, 201)["code"]
    guest("GET", f"{home}rolls/", status=404)
    assert guest("POST", f"invitations/{code}/accept/")["role"] == "player"

    roll = gm("POST", f"{home}rolls/", GRAPPLE, 201)

    assert (roll["label"], roll["outcome"], roll["margin"]) == ("Grapple the guard", "success", 3)
    assert [(side["dice"], side["total"]) for side in roll["sides"]] == [([3, 5], 12), ([4, 3], 9)]
    assert "target" not in roll["sides"][0]
    assert "hits" not in roll["sides"][0]
    assert guest("GET", f"{home}rolls/") == {"results": [roll], "next": None}
    assert guest("GET", f"{home}rolls/{roll['id']}/") == roll


@pytest.mark.parametrize(
    ("target", "die", "held_at", "hits", "outcome"),
    [
        (65, 34, 65, 3, "strong_success"),
        (65, 100, 65, -4, "major_failure"),
        (150, 97, 150, 0, "narrow_failure"),
        (-10, 5, 5, 0, "narrow_success"),
    ],
)
def test_a_d100_side_has_a_target_and_hits(d100, target, die, held_at, hits, outcome):
    roll = Caller(d100.player)("POST", "rolls/", named(target, [die]), 201)
    (side,) = roll["sides"]
    assert (side["dice"], side["target"], side["hits"]) == ([die], held_at, hits)
    assert roll["outcome"] == outcome
    assert "total" not in side


def test_pass_or_fail_has_no_hits(d100):
    roll = Caller(d100.gm)("POST", "rolls/", named(65, [34], reading="pass_or_fail"), 201)
    assert (roll["outcome"], roll["sides"][0]["hits"]) == ("success", None)


def test_a_one_sided_2d10_roll_needs_a_difficulty(two_d10):
    player = Caller(two_d10.player)
    assert player.refused("POST", "rolls/", named(4, [5, 6])) == ("difficulty", "invalid")
    roll = player("POST", "rolls/", named(4, [5, 6], difficulty="moderate", shift=1), 201)
    assert (roll["outcome"], roll["options"]) == ("fade", {"difficulty": "hard"})


def test_the_server_draws_for_a_sheet_whose_traits_go_by_name(d100):
    side = {"character": str(d100.vex.id), "traits": {"skill": "Climb"}}
    with drawing(34):
        roll = Caller(d100.player)("POST", "rolls/", {"sides": [side]}, 201)
    assert roll["sides"][0]["working"] == "Might 20 + Grit 15 + Climb 30 = 65 · rolled 34 · 3 Hits"
    assert roll["sides"][0]["typed"] is False


def test_a_key_gives_the_same_roll_back_and_no_other(cast):
    player, body = Caller(cast.player), roll_body(cast)
    player("POST", "rolls/", body | {"audience": "gm"}, 400, Idempotency_Key="a")
    first = player("POST", "rolls/", body, 201, Idempotency_Key="a")
    assert player("POST", "rolls/", body, 201, Idempotency_Key="a") == first
    changed = body | {"label": "Again"}
    assert player.refused("POST", "rolls/", changed, 409, Idempotency_Key="a")[1] == "key_reused"
    assert player.refused("POST", "rolls/", body, Idempotency_Key="a" * 999)[0] == "Idempotency-Key"
    assert Roll.objects.count() == 1


def test_rolling_too_fast_says_how_long_to_wait(d100, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 1
    player = Caller(d100.player)
    player("POST", "rolls/", named(50), 201)
    response = player.send("POST", "rolls/", named(50))
    assert (response.status_code, response.json()["errors"][0]["code"]) == (429, "too_many_rolls")
    assert 1 <= int(response["Retry-After"]) <= 60


def test_pages_run_from_the_newest_and_a_cursor_is_the_last_roll_received(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    made = [
        gm("POST", "rolls/", named(50, audience=audience), 201)["id"]
        for audience in ["everyone", "everyone", "gm", "everyone"]
    ]
    first = player("GET", "rolls/?limit=2")
    assert [roll["id"] for roll in first["results"]] == [made[3], made[1]]
    assert first["next"].endswith(f"rolls/?cursor={made[1]}&limit=2")
    second = player.client.get(first["next"]).json()
    assert ([roll["id"] for roll in second["results"]], second["next"]) == ([made[0]], None)
    assert player.refused("GET", f"rolls/?cursor={made[2]}") == ("cursor", "invalid")
