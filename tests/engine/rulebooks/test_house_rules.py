"""The two rulebooks that restate the built-in systems agree with them on every input."""

from itertools import product

import pytest

from campaigns.systems import SYSTEMS
from engine import d100, two_d10
from engine.rulebooks import games

D100, TWO_D10 = games.book("d100-house"), games.book("2d10-house")
# Past either bound of the target, and so every target that there is.
RATINGS = range(d100.LOWEST_TARGET - 2, d100.HIGHEST_TARGET + 3)
# Every total from below the lowest band to above the highest.
BONUSES = range(-20, 39)


@pytest.fixture(scope="module")
def d100_sides():
    test = D100.tests["skill_test"]
    return {(r, roll): test.resolve({"rating": r}, [roll]) for r in RATINGS for roll in d100.ROLLS}


def test_d100_alone(d100_sides):
    graded, plain = D100.tests["skill_test"], D100.tests["pass_or_fail"]
    for (rating, roll), side in d100_sides.items():
        result = d100.resolve(rating, roll)
        assert side.values == {
            "target": result.target,
            "passed": result.success,
            "hits": result.hits,
        }
        assert graded.judge(side).outcome == result.outcome
        assert plain.judge(plain.resolve({"rating": rating}, [roll])).outcome == result.pass_or_fail


def test_an_attribute_check_differs_only_in_its_target():
    skill, check = D100.tests["skill_test"], D100.tests["attribute_check"]
    assert (check.dice, check.results, check.opposed) == (skill.dice, skill.results, skill.opposed)
    assert check.values == {**skill.values, "target": check.values["target"]}
    for attributes, modifier in product(range(201), (-200, -31, -1, 0, 10, 200)):
        inputs = {"rating": attributes + modifier, "attribute": attributes, "modifier": modifier}
        assert check.known(inputs)["target"] == d100.attribute_target(attributes, 0, modifier)


def test_d100_opposed(d100_sides):
    """A contest reads only each side's values, and of the targets only which is the higher.

    So the lowest and highest target with each success and Hits, and one between, stand for all.
    """
    test, alike = D100.tests["skill_test"], {}
    for (rating, roll), side in d100_sides.items():
        alike.setdefault((side.values["passed"], side.values["hits"]), []).append((rating, roll))
    chosen = [each for same in alike.values() for each in (same[0], same[len(same) // 2], same[-1])]
    for first, second in product(chosen, repeat=2):
        result = d100.resolve_opposed(*first, *second)
        judgement = test.judge(d100_sides[first], d100_sides[second])
        assert (judgement.outcome, judgement.margin) == (result.outcome, result.margin)


def test_2d10_alone():
    test = TWO_D10.tests["test"]
    difficulties = test.choices["difficulty"].options
    assert [name.lower() for name in difficulties] == list(two_d10.Difficulty)
    for (name, band), bonus, dice in product(difficulties.items(), BONUSES, two_d10.PAIRS):
        result = two_d10.resolve(dice, bonus, name.lower())
        side = test.resolve({"rating": bonus, "difficulty": band}, dice)
        assert (test.judge(side).outcome, side.values["total"]) == (result.outcome, result.total)


def test_2d10_opposed():
    """Only sums matter, and only two 10s make 20, so one pair stands for each sum."""
    test, pairs = TWO_D10.tests["test"], {sum(dice): dice for dice in two_d10.PAIRS}.values()
    others = {dice: test.resolve({"rating": 3}, dice) for dice in pairs}
    for bonus, dice in product(BONUSES, pairs):
        side = test.resolve({"rating": bonus}, dice)
        for other_dice, other in others.items():
            result = two_d10.resolve_opposed(dice, bonus, other_dice, 3)
            judgement = test.judge(side, other)
            assert (judgement.outcome, judgement.margin) == (result.outcome, result.margin)


@pytest.mark.parametrize("key", ["d100", "2d10"])
def test_outcomes_and_starting_sheets_are_the_built_in_ones(key):
    book, system = games.book(f"{key}-house"), SYSTEMS[key]

    def described(outcomes):
        return [(o.key, o.label, o.tone, o.success, o.text) for o in outcomes.values()]

    assert described(book.outcomes) == described(system.outcomes)
    for each in book.lists.values():
        column = system.kinds[each.key].columns[0]
        assert (each.numbers, each.default) == (column.numbers, column.default)
        assert set(each.start) == {t.name for t in system.starting_traits if t.kind == each.key}
