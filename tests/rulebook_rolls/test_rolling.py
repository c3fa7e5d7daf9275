import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.saved_tests import saved_test_create
from engine.rulebooks import Test
from rolls.models import Roll
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.rulebook_rolls.support import amend, assert_verified, refusal, rolled, seen, who
from tests.support.cast import make_cast
from tests.support.rolling import drawing


def working(roll, position=0):
    return roll["sides"][position]["working"]


def test_a_side_without_a_sheet_makes_its_own_choices(lantern):
    vex = {"name": "Vex", "modifiers": [{"label": "Sneak", "value": 2}]}
    with drawing(8, 3, 8):
        roll = rolled(
            lantern.player,
            vex | {"traits": {"help": "A friend"}},
            test="action",
            options={"difficulty": 6},
        )
    assert (roll["outcome"], roll["amount"], roll["difficulty_text"]) == (
        "clean",
        2,
        "Difficulty 6",
    )
    assert roll["options"] == {"test": "action", "difficulty": "6"}
    assert working(roll) == "Sneak 2 · Help: A friend · rolled 8, 3, 8 · best 8"


@pytest.mark.parametrize(
    ("traits", "line"),
    [
        ({}, "rolled 3, 4 · total 7"),
        ({"skill": "WELD"}, "Weld 2 · rolled 3, 4 · total 9"),
        (
            {"attribute": "hands", "attribute_2": "Hands", "tools": "well KEPT"},
            "Hands 1 + Hands 1 = 2 · Tools: Well kept · rolled 3, 4 · total 10",
        ),
    ],
)
def test_a_list_is_picked_twice_or_not_at_all(shop, traits, line):
    roll = rolled(shop.player, who(shop.vex, dice=[3, 4], **traits))
    assert (working(roll), roll["difficulty_text"]) == (line, "Build · Difficulty 10")


def test_a_sides_choice_among_the_options_is_for_whoever_rolls(shop):
    body = {"sides": [who(name, dice=[1, 1]) for name in "AB"], "options": {"tools": "Well kept"}}
    group = Caller(shop.gm)("POST", "rolls/group/", body | {"opposed": False}, 201)["results"]
    assert [each["sides"][0]["total"] for each in group] == [3, 3]
    assert [side["total"] for side in rolled(shop.gm, *body.pop("sides"), **body)["sides"]] == [
        3,
        2,
    ]


def test_an_opponent_tests_the_same_traits_with_choices_of_their_own(shop):
    vex = who(shop.vex, dice=[1, 1], skill="weld", attribute="eyes", tools="Well kept")
    roll = rolled(shop.gm, vex, who(shop.guard, dice=[1, 1]))
    assert working(roll, 1) == "Eyes 1 + Weld 2 = 3 · rolled 1, 1 · total 5"
    assert (roll["outcome"], roll["margin"], roll["difficulty_text"]) == ("fine", 1, "Build")


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ({"test": "fly", "options": {"danger": "Low"}}, "test", "not one of: Build, Tinker"),
        ({"options": {"difficulty": 31}}, "options.difficulty", "from 2 to 30"),
        ({"options": {"difficulty": "hard"}}, "options.difficulty", "not a whole number"),
        ({"options": {"danger": "Low"}}, "options.danger", "no such choice"),
        ({"test": "dare", "options": {"danger": 3}}, "options.danger", "not one of: Low, High"),
        ({"difficulty": 5, "options": {"difficulty": 6}}, "difficulty", "Give it once"),
        ({"sides": [who("A", tools="Gold")]}, "sides.0.traits.tools", "not one of"),
        ({"sides": [who("A", skill="weld")]}, "sides.0.traits", "Only a character"),
        ({"sides": [who("A"), who("B")], "test": "dare"}, "sides", "cannot be opposed"),
        ({"sides": [who("A", dice=[3])]}, "sides.0.dice", "takes 2 d6s, not 1"),
        ({"sides": [who("A", dice=[3, 7])]}, "sides.0.dice", "shows 1 to 6, not 7"),
        ({"sides": [who("A", 101)], "test": "tinker"}, None, "101 dice"),
        ({"sides": [who("A", -1)], "test": "tinker"}, None, "-1 dice"),
        ({"sides": [who("A", dice=[1])], "test": "share"}, None, "zero"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(shop, body, field, words):
    named, message = refusal(shop.gm, "rolls/", {"sides": [who("A")]} | body)
    assert named == field
    assert words in message
    assert not Roll.objects.exists()


def test_dice_that_make_one_roll_of_a_group_impossible_store_none_of_them(shop):
    body = {"sides": [who("A"), who("B")], "opposed": False, "test": "share"}
    with drawing(4, 1):
        assert "zero" in refusal(shop.gm, "rolls/group/", body)[1]
    assert not shop.campaign.requests.exists()
    assert not Roll.objects.exists()


@pytest.mark.parametrize(
    ("game", "rating", "dice", "outcome"),
    [
        ("fudge", 2, [-1, 0, 1, -1], "tie"),
        ("sixes", 0, [], "failure"),
        ("steps", 8, [8, 3, 2], "great_success"),
        ("challenge", 2, [4, 5, 6], "partial"),
    ],
)
def test_physical_dice_are_one_flat_list(db, game, rating, dice, outcome):
    cast = make_cast(game)
    roll = rolled(cast.gm, who("A", rating, dice=dice))
    assert (roll["outcome"], roll["sides"][0]["dice"]) == (outcome, dice)
    assert roll["sides"][0]["typed"]
    imported(cast.gm.user, exported(cast.gm))
    assert_verified()


def test_fate_dice_are_drawn_from_minus_one_to_one(db):
    with drawing(1, 2, 3, 3):
        assert rolled(make_cast("fudge").gm, who("A"))["sides"][0]["dice"] == [-1, 0, 1, 1]


@pytest.mark.parametrize(
    ("game", "text", "dice"),
    [
        ("percentile", "00 0", [100, 10]),
        ("challenge", "4, 0, 7", [4, 10, 7]),
        ("fudge", "+ 0 − 0", [1, 0, -1, 0]),
        ("sixes", "None", []),
    ],
)
def test_dice_are_read_as_they_are_printed(db, game, text, dice):
    assert make_cast(game).campaign.rules.read_dice(text) == dice


@pytest.mark.parametrize("path", ["rolls/", "odds/"])
def test_a_game_of_dice_alone_has_no_tests(db, path):
    cast = make_cast("dice")
    assert "no tests" in refusal(cast.gm, path, {"sides": [who("A")]})[1]
    assert Caller(cast.gm)("GET", "rules/")["tests"] == []


def test_the_rules_list_each_test_with_its_choices(shop):
    rules = Caller(shop.player)("GET", "rules/")
    build, _, dare, _ = rules["tests"]
    assert (rules["luck_name"], rules["side_choices"]) == ("Spark", build["side_choices"])
    assert [(each["key"], each["needs_sheet"]) for each in build["side_choices"]] == [
        *((key, True) for key in ("skill", "attribute", "attribute_2")),
        ("tools", False),
    ]
    difficulty = build["test_choices"][1]
    assert [difficulty[name] for name in ("lowest", "highest", "starts_as")] == [2, 30, "10"]
    assert list(dare["test_choices"][1]["choices"]) == ["Low", "High"]
    assert not dare["can_be_opposed"]


def test_an_amount_is_applied_whatever_the_dice_said_until_a_gm_rules_it_away(shop):
    roll = rolled(shop.player, who(shop.vex, dice=[3, 4]))
    assert (roll["outcome"], roll["amount"]) == ("scrap", 3)
    amend(
        shop.gm, roll, "apply-amount", character=str(shop.vex.id), counter="health", subtract=True
    )
    shop.vex.refresh_from_db()
    assert shop.vex.counters["health"] == -3
    assert amend(shop.gm, roll, "rule", outcome="scrap")["amount"] is None
    shop.vex.refresh_from_db()
    assert shop.vex.counters["health"] == 0


def test_a_saved_test_brings_its_choices_texts_and_amount(shop):
    chart = {"texts": {"fine": "A gem."}, "amount": {"label": "Coins", "base": 10, "per_hit": 2}}
    saved = saved_test_create(
        actor=shop.gm,
        name="Commission",
        picks={"skill": "wire", "tools": "Well kept"},
        options={"test": "build", "difficulty": "8"},
        chart=chart,
    )
    won, lost = (
        rolled(shop.player, who(shop.vex, dice=dice), saved_test=str(saved.id))
        for dice in ([5, 5], [1, 1])
    )
    assert (won["text"], won["amount"], won["amount_label"]) == ("A gem.", 20, "Coins")
    assert lost["amount"] is None
    ruled = amend(shop.gm, lost, "rule", outcome="rough")
    assert (ruled["text"], ruled["amount"]) == ("It holds, for now.", 10)
    contest = rolled(shop.gm, who(shop.vex), who(shop.guard), saved_test=str(saved.id))
    assert ["Well kept" in working(contest, each) for each in (0, 1)] == [True, False]


def test_one_pool_faces_many(shop):
    body = {"sides": [who(shop.vex, skill="weld"), who("A", 1), who("B", 3)], "test": "tinker"}
    with drawing(5, 1, 4, 6, 1, 1):
        made = Caller(shop.gm)("POST", "rolls/group/", body | {"opposed": True}, 201)["results"]
    assert [each["outcome"] for each in made] == ["fine", "scrap"]
    assert seen(shop.gm, made[1])["sides"][0]["dice"] == [5, 1]


def test_a_roll_takes_no_more_queries_than_in_2d10_and_is_worked_out_twice(shop, monkeypatch):
    def queries(cast, **fields):
        caller, body = Caller(cast.other_player), {"sides": [who(cast.zoe, **fields)]}
        caller("POST", "rolls/", body | {"difficulty": "hard" if fields else 9}, 201)
        throws.clear()
        with CaptureQueriesContext(connection) as captured, drawing(6, 5):
            caller("POST", "rolls/", body | {"difficulty": "hard" if fields else 9}, 201)
        return len(captured)

    throws, throw = [], Test.throw
    monkeypatch.setattr(Test, "throw", lambda *given: throws.append(given) or throw(*given))
    shop.campaign.characters.update(luck=0)
    assert queries(make_cast("2d10"), skill="brawl") == queries(shop)
    assert 1 <= len(throws) <= 2
