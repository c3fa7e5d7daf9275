from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.characters import character_introduce
from engine import d100 as d100_engine
from tests.api.calls import GRAPPLE, Caller, roll_body
from tests.support.downloads import csv_rows, json_lines
from tests.support.rolling import drawing, roll, side


def test_one_sneak_against_two_guards_is_two_rolls_with_the_same_dice(two_d10):
    sides = [{"name": name} for name in ("Vex", "Guard", "Dog")]
    with drawing(5, 5, 1, 1, 9, 9):
        made = Caller(two_d10.gm)("POST", "rolls/group/", {"sides": sides, "opposed": True}, 201)
    assert [each["outcome"] for each in made["results"]] == ["cool_success", "glitch"]
    assert [each["sides"][0]["carried"] for each in made["results"]] == [False, True]


def test_free_dice_have_a_total_and_can_be_repeated(d100):
    player = Caller(d100.player)
    with drawing(2, 6, 1, 1):
        first = player("POST", "rolls/free/", {"notation": "2d6+3"}, 201)
        second = player("POST", f"rolls/{first['id']}/repeat/", status=201)
    assert [each["sides"][0]["total"] for each in (first, second)] == [11, 5]
    assert first["outcome"] is None


@pytest.mark.parametrize("accept", ["*/*", "text/csv", "application/json", "text/html"])
def test_the_list_and_the_exports_take_the_same_filters(d100, accept):
    for label, die in [("Café door", 34), ("Café wall", 99), ("Cliff", 34)]:
        roll(d100.player, side(d100.vex, dice=[die]), label=label)
    player, query = Caller(d100.player), "?q=cafe&outcome=strong_success&typed=true"
    for rows in (
        player("GET", f"rolls/{query}", Accept=accept)["results"],
        csv_rows(player.send("GET", f"rolls/export.csv{query}", Accept=accept)),
        json_lines(player.send("GET", f"rolls/export.jsonl{query}", Accept=accept)),
    ):
        assert [row["label"] for row in rows] == ["Café door"]


def test_a_longer_list_takes_no_more_queries(cast):
    gm = Caller(cast.gm)

    def queries_with_three_more():
        for _ in range(3):
            roll(cast.gm, side(cast.vex), side(cast.guard))
        with CaptureQueriesContext(connection) as queries:
            gm("GET", "rolls/")
        return len(queries)

    assert queries_with_three_more() == queries_with_three_more()


def test_hidden_numbers_are_absent_and_the_answer_says_so(two_d10):
    made = Caller(two_d10.gm)("POST", "rolls/", GRAPPLE | {"audience": "outcome"}, 201)
    player = Caller(two_d10.player)
    seen = player("GET", f"rolls/{made['id']}/")
    assert (seen["shown"], seen["outcome"], seen["margin"]) == ("outcome", "success", None)
    assert [(each["dice"], "total" in each) for each in seen["sides"]] == [([], False)] * 2
    blind = player("POST", "rolls/", roll_body(two_d10, audience="blind"), 201)
    assert (blind["shown"], blind["outcome"], blind["sides"][0]["dice"]) == ("attempt", None, [])


def test_luck_a_correction_a_ruling_and_voiding_are_all_kept(two_d10):
    gm, player = Caller(two_d10.gm), Caller(two_d10.player)
    path = f"rolls/{roll(two_d10.player, side(two_d10.vex, dice=[4, 4])).id}/"
    (offer,) = player("GET", path)["luck_offers"]
    assert offer == {"side": 0, "use": "bonus", "label": "Luck +2", "would_give": "success"}
    assert player("POST", f"{path}spend-luck/", {"use": "bonus"})["sides"][0]["total"] == 14
    player("POST", f"{path}correct/", {"sides": [{"modifiers": [{"value": 6}]}]})
    player("POST", f"{path}correct/", {"difficulty": "easy"}, 403)
    stale = {"difficulty": "hard", "revision": 1}
    assert gm.refused("POST", f"{path}correct/", stale, 409) == (None, "stale")
    gm("POST", f"{path}correct/", stale | {"revision": 2, "reason": "It was raining"})
    assert gm("POST", f"{path}rule/", {"outcome": "glitch"})["ruled"] is True
    gm("POST", f"{path}rule/", {"outcome": None})
    assert gm("POST", f"{path}void/")["voided"] is True
    assert gm("POST", f"{path}restore/")["voided"] is False

    amendments = player.results(f"{path}amendments/")
    assert [(each["kind"], each["outcome_after"]) for each in amendments] == [
        ("luck", "success"),
        ("correction", "cool_success"),
        ("correction", "success"),
        ("ruling", "glitch"),
        ("ruling", "success"),
        ("void", "fade"),
        ("restore", "fade"),
    ]
    assert amendments[2]["reason"] == "It was raining"


def test_a_roll_is_revealed_noted_starred_moved_and_rerolled(d100):
    gm, player = Caller(d100.gm), Caller(d100.player)
    roll_id = player("POST", "rolls/", roll_body(d100, audience="private"), 201)["id"]
    path, session = f"rolls/{roll_id}/", gm("POST", "sessions/start/", {}, 201)["id"]
    assert (
        player("POST", f"{path}set-audience/", {"audience": "everyone"})["audience"] == "everyone"
    )
    assert player("POST", f"{path}notes/", {"text": "Phew"})["notes"][0]["text"] == "Phew"
    assert (player("PUT", f"{path}star/")["stars"], player("DELETE", f"{path}star/")["stars"]) == (
        1,
        0,
    )
    (moved,) = gm("POST", "rolls/move/", {"rolls": [roll_id], "session": session})["results"]
    assert moved["session"] == session
    assert gm.refused("POST", f"{path}reroll/", {"side": 1})[0] == "side"
    (again,) = gm("POST", f"{path}reroll/", {"dice": [34]}, 201)["results"]
    assert (again["is_reroll"], again["outcome"]) == (True, "strong_success")


def test_an_amount_is_applied_to_a_counter(d100):
    gm, guard = Caller(d100.gm), str(d100.guard.id)
    gm("POST", "counters/", {"name": "Health"}, 201)
    chart = {"amount": {"label": "Damage", "base": 4, "per_hit": 1}}
    test = gm(
        "POST", "saved-tests/", {"name": "Kick", "traits": {"skill": "climb"}, "chart": chart}, 201
    )
    with drawing(34):
        made = gm("POST", "rolls/", roll_body(d100, saved_test=test["id"]), 201)
    blow = {"character": guard, "counter": "health", "subtract": True}
    assert gm("POST", f"rolls/{made['id']}/apply-amount/", blow)["effects"] == [
        "Gate guard: Health −7"
    ]


def test_a_charts_change_of_attitude_is_applied(two_d10):
    gm, guard = Caller(two_d10.gm), str(two_d10.guard.id)
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    with drawing(1, 1):
        made = gm(
            "POST", "rolls/", roll_body(two_d10, saved_test=str(haggle.id), against=guard), 201
        )
    gm("POST", f"rolls/{made['id']}/apply-attitude/")
    assert gm.results(f"characters/{guard}/attitudes/")[0]["value"] == "hostile"


def test_a_player_answers_the_gms_request(cast):
    gm, player = Caller(cast.gm), Caller(cast.player)
    path = f"requests/{gm('POST', 'requests/', roll_body(cast, opposed=False), 201)['id']}/"
    (request,) = player.results("requests/")
    (asked,) = request["sides"]
    assert (asked["asks_you"], asked["odds"]["sides"][0]["name"]) == (True, "Vex")
    answer = f"{path}sides/{asked['id']}/answer/"
    Caller(cast.other_player)("POST", answer, {}, 403)
    assert player.refused("POST", answer, {"dice": [101]})[0] == "dice"
    assert player.refused("POST", answer, {"traits": {"skill": "persuade"}})[0] == "traits.skill"
    made = player("POST", answer, {"modifiers": [{"label": "Rope", "value": 2}]})["results"]
    assert made == player.results(f"{path}rolls/")
    assert made[0]["sides"][0]["terms"][-1] == {"label": "Rope", "value": 2, "kind": "modifier"}
    assert (player("GET", path)["open"], player.results("requests/")) == (False, [])


def test_a_challenge_waits_and_can_be_withdrawn(cast):
    player, body = Caller(cast.player), roll_body(cast, opposed=True)
    body["sides"].append({"character": str(cast.zoe.id)})
    request = player("POST", "requests/", body, 201)
    assert [each["answered"] for each in request["sides"]] == [True, False]
    assert player("POST", f"requests/{request['id']}/cancel/")["cancelled"] is True


def test_odds_are_exact_and_roll_nothing(d100):
    player = Caller(d100.player)
    chances = player("POST", "odds/", roll_body(d100))["results"][0]["chances"]
    assert {c["outcome"]: Fraction(c["fraction"]) for c in chances} == d100_engine.odds(65)
    assert sum(c["probability"] for c in chances if c["success"]) == pytest.approx(0.65)
    assert player.results("rolls/") == []


def test_no_odds_rest_on_an_npcs_numbers(two_d10):
    character_introduce(actor=two_d10.gm, character_id=two_d10.guard.id)
    gm, player, guard = Caller(two_d10.gm), Caller(two_d10.player), str(two_d10.guard.id)
    contest = roll_body(two_d10)
    contest["sides"].append({"character": guard})
    for body in (
        roll_body(two_d10, against=guard, trait="wits"),
        roll_body(two_d10, against=guard, social="yes"),
        contest,
    ):
        assert gm("POST", "odds/", body)["results"][0]["chances"]
        (odds,) = player("POST", "odds/", body)["results"]
        assert (odds["chances"], odds["difficulty_text"]) == ([], "")
        assert [each["name"] for each in odds["sides"]] == ["Vex"]


def test_statistics_compare_outcomes_with_their_odds(d100):
    for die in (34, 99):
        roll(d100.player, side(d100.vex, dice=[die]))
    roll(d100.gm, side(d100.vex, dice=[1]), side("Rat", 20, dice=[90]))
    player = Caller(d100.player)
    report = player("GET", f"statistics/?character={d100.vex.id}")
    assert (report["tally"]["tests"], report["tally"]["successes"]) == (3, 2)
    assert report["distributions"][0]["tests"] == 2
    assert [each["name"] for each in report["by_skill"]] == ["Climb"]
    assert (report["rivalries"][0]["second"]["name"], report["rivalries"][0]["won"]) == ("Rat", 1)
    (die,) = player.results("statistics/dice/")
    assert (die["throws"], die["counts"][33], die["verdict"]) == (4, 1, "too_few")
    assert player.refused("GET", f"statistics/?character={d100.guard.id}")[0] == "character"
