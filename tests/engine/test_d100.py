from itertools import product

import pytest

from engine import d100

TARGETS = range(5, 151)
ROLLS = range(1, 101)


@pytest.mark.parametrize(
    ("target", "roll", "hits", "outcome"),
    [
        (65, 34, 3, "strong_success"),
        (42, 34, 1, "narrow_success"),
        (65, 78, -1, "narrow_failure"),
        (65, 61, 0, "narrow_success"),
        (65, 66, 0, "narrow_failure"),
        (45, 3, 4, "major_success"),
        (125, 75, 5, "major_success"),
        (150, 97, 0, "narrow_failure"),
        (65, 100, -4, "major_failure"),
        (-10, 5, 0, "narrow_success"),
        (400, 1, 15, "exceptional_success"),
    ],
)
def test_worked_examples(target, roll, hits, outcome):
    result = d100.resolve(target, roll)
    assert (result.hits, result.outcome) == (hits, outcome)
    assert result.success == outcome.endswith("success")


def test_every_roll_lands_in_its_row_of_the_table_and_every_row_is_reached():
    rows = {
        "exceptional_success": range(6, 16),
        "major_success": (4, 5),
        "strong_success": (2, 3),
        "narrow_success": (0, 1),
        "narrow_failure": (0, -1),
        "strong_failure": (-2, -3),
        "major_failure": (-4, -5),
        "exceptional_failure": range(-10, -5),
    }
    results = [d100.resolve(target, roll) for target, roll in product(TARGETS, ROLLS)]
    assert {(result.outcome, result.hits) for result in results} == {
        (outcome, hits) for outcome, row in rows.items() for hits in row
    }
    assert all(r.success == r.outcome.endswith("success") for r in results)
    assert {(r.success, r.pass_or_fail) for r in results} == {(True, "success"), (False, "failure")}


def test_success_and_hits_over_the_whole_space():
    for target, roll in product(TARGETS, ROLLS):
        result = d100.resolve(target, roll)
        by_digits = int(f"{target:03}"[:2]) - int(f"{roll:03}"[:2])
        assert result.success == (roll <= min(target, 95))
        assert result.hits == (min(by_digits, 0) if roll >= 96 else by_digits)


def test_a_lower_roll_or_a_higher_target_is_never_worse():
    best_first = list(d100.Outcome)

    def rank(target, roll):
        return best_first.index(d100.resolve(target, roll).outcome)

    for target, roll in product(TARGETS, ROLLS):
        assert rank(target + 1, roll) <= rank(target, roll) <= rank(target, min(roll + 1, 100))


@pytest.mark.parametrize(
    ("numbers", "target"),
    [((20, 15, 30), 65), ((20, 15, 30, -20), 45), ((0, 0, 0, -10), 5), ((100, 100, 0, -20), 150)],
)
def test_skill_target(numbers, target):
    assert d100.skill_target(*numbers) == target


@pytest.mark.parametrize(
    ("numbers", "target"),
    [((20, 15), 70), ((20, 20, 10), 90), ((1, 1), 5), ((50, 50), 150), ((50, 50, -60), 140)],
)
def test_attribute_target_doubles_before_the_modifier_and_is_bounded_last(numbers, target):
    assert d100.attribute_target(*numbers) == target


def test_an_amount_grows_with_hits_and_needs_a_success():
    assert [d100.resolve(65, roll).amount(4, 1) for roll in (34, 61, 66)] == [7, 4, None]


@pytest.mark.parametrize(
    ("sides", "outcome", "step", "margin"),
    [
        ((65, 61, 65, 66), "win", "success", 0),
        ((150, 97, 5, 5), "loss", "success", 0),
        ((40, 10, 90, 80), "win", "hits", 2),
        ((45, 20, 65, 40), "loss", "target", 0),
        ((65, 31, 65, 39), "tie", None, 0),
        ((160, 31, 150, 39), "tie", None, 0),
        ((65, 70, 20, 90), "both_fail", None, 6),
    ],
)
def test_opposed(sides, outcome, step, margin):
    result = d100.resolve_opposed(*sides)
    assert (result.outcome, result.decided_by, result.margin) == (outcome, step, margin)


def test_swapping_the_sides_mirrors_an_opposed_test():
    mirror = {"win": "loss", "loss": "win", "tie": "tie", "both_fail": "both_fail"}
    sides = list(product((5, 42, 45, 95, 150), (1, 5, 39, 42, 45, 46, 95, 96, 100)))
    for first, second in product(sides, repeat=2):
        result, swapped = (d100.resolve_opposed(*s) for s in (first + second, second + first))
        assert (swapped.outcome, swapped.margin) == (mirror[result.outcome], -result.margin)


@pytest.mark.parametrize("roll", [0, 101, -1, 3.0, "34", True, None])
def test_an_impossible_roll_is_refused(roll):
    with pytest.raises(ValueError, match="1 to 100"):
        d100.resolve(50, roll)
    with pytest.raises(ValueError, match="1 to 100"):
        d100.resolve_opposed(50, 50, 50, roll)


@pytest.mark.parametrize("outcome", d100.Outcome)
def test_the_nearest_hits_for_a_ruling_are_among_those_that_give_it(outcome):
    results = [d100.resolve(target, roll) for target in (5, 65, 150) for roll in d100.ROLLS]
    giving = {each.hits for each in results if each.outcome == outcome}
    for hits in range(-10, 16):
        assert d100.nearest_hits(hits, outcome) == min(giving, key=lambda each: abs(each - hits))
