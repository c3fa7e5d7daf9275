"""The two rulebooks that restate the built-in systems agree with them on every input."""

from itertools import product

import pytest

from campaigns.systems import SYSTEMS
from engine import d100, two_d10
from engine.language import evaluate, names_in
from engine.language.tree import Compare, Name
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
    for attributes in range(201):
        for modifier in range(RATINGS.start - 2 * attributes, RATINGS.stop - 2 * attributes):
            inputs = {"rating": attributes + modifier, "attribute": attributes}
            target = evaluate(check.values["target"], inputs)
            assert target == d100.attribute_target(attributes, 0, modifier)


def test_a_d100_contest_reads_only_success_hits_and_which_target_is_higher():
    contest, targets = D100.tests["skill_test"].opposed, (Name("target"), Name("other.target"))
    assert contest.amount is None
    for formula in filter(None, [contest.margin, *(result.when for result in contest.results)]):
        if not (isinstance(formula, Compare) and formula.children == targets):
            assert set(names_in(formula)) <= {"passed", "hits", "other.passed", "other.hits"}


@pytest.mark.parametrize("step", [13, pytest.param(1, marks=pytest.mark.slow)])
def test_d100_opposed(d100_sides, step):
    """The engine compares every two results. The rulebook judges once for all that it reads."""
    test, judged = D100.tests["skill_test"], {}
    results = list({d100.resolve(*roll): side for roll, side in d100_sides.items()}.items())
    for (ours, side), (theirs, other) in product(results[::step], results):
        order = ours.target > theirs.target, ours.target < theirs.target
        read = ours.success, ours.hits, theirs.success, theirs.hits, order
        if not (judgement := judged.get(read)):
            judged[read] = judgement = test.judge(side, other)
        result = d100._compare(ours, theirs)
        assert (judgement.outcome, judgement.margin) == (result.outcome, result.margin)


def test_2d10_alone():
    test = TWO_D10.tests["test"]
    difficulties = test.choices["difficulty"].options
    assert [name.lower() for name in difficulties] == list(two_d10.Difficulty)
    for (name, band), bonus, dice in product(difficulties.items(), BONUSES, two_d10.PAIRS):
        result = two_d10.resolve(dice, bonus, name.lower())
        side = test.resolve({"rating": bonus, "difficulty": band}, dice)
        assert (test.judge(side).outcome, side.values["total"]) == (result.outcome, result.total)


@pytest.mark.parametrize("other_bonuses", [[3], pytest.param(BONUSES, marks=pytest.mark.slow)])
def test_2d10_opposed(other_bonuses):
    """Only sums matter, so one pair stands for each. Of the other side, only its total does."""
    test, pairs = TWO_D10.tests["test"], {sum(dice): dice for dice in two_d10.PAIRS}.values()
    formulas = filter(None, [test.opposed.margin, *(each.when for each in test.opposed.results)])
    assert {name for each in formulas for name in names_in(each)} == {
        "pair",
        "total",
        "other.total",
    }
    sides = {(dice, b): test.resolve({"rating": b}, dice) for dice, b in product(pairs, BONUSES)}
    # Two 10s are apart, to show that they are nothing special here.
    others = {(sum(d) + b, sum(d) == 20): (d, b) for d, b in product(pairs, other_bonuses)}
    for ours, theirs in product(sides, others.values()):
        result = two_d10.resolve_opposed(*ours, *theirs)
        judgement = test.judge(sides[ours], sides[theirs])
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
