from fractions import Fraction

import pytest

from engine.chances import cost_of, outcome_chances
from engine.rulebooks import read
from tests.engine.chances.brute import outcomes_of, sides_of
from tests.engine.chances.generated import COMPARISONS, book_with


def made(*parts, **more):
    return read(book_with(*parts, **more)).tests["test"]


def test_outcomes_come_best_first_with_those_that_cannot_happen():
    test = made({"die": "1d6"}, ["die > 6", "die > 4"])
    expected = [("a", 0), ("b", Fraction(1, 3)), ("z", Fraction(2, 3))]
    assert list(outcome_chances(test, {}).items()) == expected


def test_one_group_read_in_every_way_at_once():
    conditions = [
        "matching(pool) >= 2 and pool > 9",
        "highest(pool) - lowest(pool) > count(pool >= 3)",
        "size(pool) + count(pool == 1) > 3",
    ]
    test = made({"pool": "(rating)d6dl1"}, conditions)
    for rating in range(5):
        inputs = {"rating": rating}
        assert outcome_chances(test, inputs) == outcomes_of(test, sides_of(test, inputs))


@pytest.mark.parametrize("comparison", COMPARISONS)
@pytest.mark.parametrize("end", ["highest", "lowest"])
def test_dice_counted_against_their_own_highest_or_lowest(end, comparison):
    values = {"both": "red + blue", "end": f"{end}(red)"}
    alone = [f"count(both {comparison} {end}(both)) == 2", f"count(red {comparison} end) == 1"]
    contest = [
        f"count(other.red {comparison} other.end) == 2",
        f"count(red {comparison} other.end) == 1",
        f"count(other.red {comparison} end) == 1",
    ]
    test = made({"red": "(rating)d3", "blue": "1d2"}, alone, values, contest)
    for inputs in {"rating": 0}, {"rating": 3}:
        ours, theirs = sides_of(test, inputs), sides_of(test, {"rating": 2})
        assert outcome_chances(test, inputs) == outcomes_of(test, ours)
        assert outcome_chances(test, inputs, {"rating": 2}) == outcomes_of(test, ours, theirs)


def test_unlike_dice_match_on_the_one_number_that_they_share():
    test = made({"pool": "{1d3, 1d2 + 2}"}, ["matching(pool) == 2"])
    assert outcome_chances(test, {})["a"] == Fraction(1, 6)


def test_an_outcome_that_needs_no_dice_is_certain():
    test = made({"die": "1d6"}, ["rating > 2"])
    assert outcome_chances(test, {"rating": 3}) == {"a": 1, "z": 0}


def test_a_test_that_cannot_be_opposed_has_no_odds_of_that():
    assert outcome_chances(made({"die": "1d6"}, ["die > 3"]), {}, {}) is None


@pytest.mark.parametrize(
    ("dice", "condition", "values", "more"),
    [
        ({"die": "1d6"}, "6 / (die - rating) > 1", {}, ""),
        ({"die": "1d6"}, "die > 3", {"unused": "mod(6, die - rating)"}, ""),
        ({"die": "1d6"}, "die > 3", {}, 'amount = "6 / (die - rating)"'),
        ({"die": "1d6", "unread": "6 / (1d6 - rating)"}, "die > 3", {}, ""),
        ({"die": "1d6", "unread": "(1d6 - 2 * rating)d2"}, "die > 3", {}, ""),
        ({"die": "1d6", "unread": "1d6kh(1d6 - 2 * rating)"}, "die > 3", {}, ""),
        ({"die": "(60 * rating)d2", "more": "41d2"}, "die > 3", {}, ""),
        ({"die": "(12 * rating)d2!", "more": "12d2!"}, "die > 3", {}, ""),
        ({"die": "1d6"}, "die > 3", {"unused": "die * rating * 1000000 * 200"}, ""),
    ],
)
def test_there_are_no_odds_if_any_throw_would_be_refused(dice, condition, values, more):
    test = made(dice, [condition], values, more=more)
    assert outcome_chances(test, {"rating": 1}) is None
    assert sum(outcome_chances(test, {"rating": 0}).values()) == 1


def test_a_division_that_is_guarded_has_odds():
    guarded = "if(red > other.red, 6 / (red - 1), blue) > 2"
    test = made({"red": "1d4", "blue": "1d3"}, ["red > 1 and 6 / (red - 1) > 2"], opposed=[guarded])
    sides = sides_of(test, {})
    assert outcome_chances(test, {}) == outcomes_of(test, sides)
    assert outcome_chances(test, {}, {}) == outcomes_of(test, sides, sides)


@pytest.mark.parametrize(
    ("dice", "score"),
    [
        ({"pool": "10d10"}, "pool"),
        ({"pool": "10d20"}, "highest(pool) - lowest(pool)"),
        ({"pool": "10d10"}, "matching(pool)"),
        ({"pool": "10d10"}, "10 * matching(pool) + highest(pool)"),
        ({"pool": "10d6"}, "pool + highest(pool) + count(pool == 6)"),
        ({"pool": "10d10kh5"}, "pool"),
        ({"pool": "10d10!"}, "count(pool >= 8)"),
        ({"pool": "10d10"}, "count(pool >= 8) - count(pool == 1)"),
        ({"pool": "5d10!"}, "count(pool >= 8) - count(pool == 1)"),
        ({"pool": "10d6!"}, "highest(pool)"),
        ({"red": "5d10", "blue": "5d10"}, "count(red + blue >= 6) + 2 * count(blue == 10)"),
        ({"red": "5d6", "blue": "5d8"}, "highest(red + blue)"),
        (
            dict.fromkeys(["red", "blue", "grey", "pink", "gold"], "2d12"),
            "red + blue + grey + pink + gold",
        ),
        ({"pool": "10d10"}, "count(pool == highest(pool))"),
        ({"pool": "8d6"}, "count(pool > lowest(pool) + 1)"),
    ],
)
def test_ten_dice_a_side_take_a_fraction_of_the_budget(dice, score):
    contest = ["score >= other.score + 3", "score > other.score"]
    test = made(dice, ["score >= level"], {"score": f"{score} + rating"}, contest)
    assert cost_of(test, {"rating": 1}, {"rating": 2}) < 1 / 3


def test_the_deepest_rulebook_fits_on_the_stack():
    deep = "".join([" * 1"] * 95)
    values = {"v0": f"min(die, 3){deep}"} | {f"v{n}": f"v{n - 1}{deep}" for n in range(1, 30)}
    test = made({"die": "3d100kh2"}, [f"v29{deep} > 2"], values)
    assert outcome_chances(test, {}) == {"a": Fraction(999_999, 10**6), "z": Fraction(1, 10**6)}
