"""Brute force, through the real resolver, checks each shipped test over its small inputs."""

from functools import cache
from itertools import product

import pytest

from benchmarks.by_hand import CASES
from benchmarks.parts.odds import chances_by_hand
from engine.chances import outcome_chances
from engine.rulebooks import games, read
from tests.engine.chances.brute import outcomes_of, sides_of
from tests.engine.rulebooks.examples import LANTERN_STREET

# The ratings to try alone, and the pairs of them to oppose.
SMALL = {
    "d20": ([-2, 0, 7], [(0, 0), (7, -2)]),
    "2d6": (range(-3, 5), [(0, 0), (3, -1), (-3, 4)]),
    "highest-d6": (range(-1, 5), [(0, 0), (0, 2), (3, 1)]),
    "percentile": ([4, 49, 50, 100], [(50, 50), (30, 97)]),
    "fudge": ([-2, 0, 5], [(0, 0), (4, 1)]),
    "sixes": (range(-1, 5), [(0, 0), (1, 3), (2, 2)]),
    "challenge": (range(-1, 8), []),
    "steps": ([4, 6, 12], [(4, 6), (6, 4)]),
    "d100-house": ([0, 45, 96, 160], [(45, 45), (45, 48), (120, 3)]),
    "2d10-house": ([-3, 0, 9], [(0, 0), (6, -1)]),
}
TESTS = [(game, test) for game in games.GAMES for test in games.book(game).tests.values()]


def named(value):
    return getattr(value, "key", value)


def choices_of(test, *, per_side):
    """Every named option, and a number's ends and default."""
    choices = [each for each in test.choices.values() if each.per_side == per_side]
    numbers = (
        each.options.values() if each.options else (each.numbers[0], each.default, each.numbers[-1])
        for each in choices
    )
    keys = [each.key for each in choices]
    return [dict(zip(keys, chosen, strict=True)) for chosen in product(*numbers)]


@pytest.mark.usefixtures("short_chains")
@pytest.mark.parametrize(("game", "test"), TESTS, ids=named)
def test_alone(game, test):
    choices = choices_of(test, per_side=True), choices_of(test, per_side=False)
    for rating, own, shared in product(SMALL[game][0], *choices):
        inputs = {"rating": rating, **own, **shared}
        assert outcome_chances(test, inputs) == outcomes_of(test, sides_of(test, inputs)), inputs


@pytest.mark.usefixtures("short_chains")
@pytest.mark.parametrize(("game", "test"), [each for each in TESTS if each[1].opposed], ids=named)
def test_opposed(game, test):
    sides = cache(lambda *inputs: sides_of(test, dict(inputs), opposed=True))
    choices = choices_of(test, per_side=True)
    for (rating, other_rating), own, others in product(SMALL[game][1], choices, choices):
        ours, theirs = {"rating": rating, **own}, {"rating": other_rating, **others}
        expected = outcomes_of(test, sides(*ours.items()), sides(*theirs.items()))
        assert outcome_chances(test, ours, theirs) == expected, (ours, theirs)


def test_the_manuals_example():
    test = read(LANTERN_STREET).tests["action"]
    ours, theirs = {"rating": 2, "help": 1, "difficulty": 6}, {"rating": 0}
    sides = sides_of(test, ours)
    assert outcome_chances(test, ours) == outcomes_of(test, sides)
    assert outcome_chances(test, ours, theirs) == outcomes_of(test, sides, sides_of(test, theirs))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.game}-{case.test}")
def test_the_benchmarks_sums_by_hand_agree_at_the_largest_usual_size(case):
    found = outcome_chances(games.book(case.game).tests[case.test], case.inputs, case.other)
    assert {key: chance for key, chance in found.items() if chance} == chances_by_hand(case)


def test_the_benchmark_has_every_shipped_test():
    alone = {(game, test.key, False) for game, test in TESTS}
    opposed = {(game, test.key, True) for game, test in TESTS if test.opposed}
    assert {(case.game, case.test, bool(case.other)) for case in CASES} == alone | opposed
