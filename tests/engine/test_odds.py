"""The rules, written a second time for icepool, must give exactly the engine's odds."""

from itertools import product

import icepool
import pytest

from engine import d100, two_d10

D100 = icepool.d(100)
TWO_D10 = 2 @ icepool.d(10)


def assert_same(odds, die, outcomes):
    assert odds == {outcome: die.probability(outcome.value) for outcome in outcomes}
    assert sum(odds.values()) == 1


def d100_test(target):
    def read(roll):
        hits = target // 10 - roll // 10
        return (False, min(hits, 0)) if roll > 95 else (roll <= target, hits)

    return D100.map(read)


def grade(success, hits):
    size = {0: "narrow", 1: "narrow", 2: "strong", 3: "strong", 4: "major", 5: "major"}
    return f"{size.get(abs(hits), 'exceptional')}_{'success' if success else 'failure'}"


def test_d100_at_every_target():
    for target in range(5, 151):
        test = d100_test(target)
        assert_same(d100.odds(target), test.map(grade, star=True), d100.Outcome)
        passed = test.map(lambda success, hits: "success" if success else "failure", star=True)
        assert_same(d100.pass_or_fail_odds(target), passed, d100.PassOrFail)


def test_d100_odds_hold_the_target_within_its_bounds():
    assert (d100.odds(-10), d100.odds(200)) == (d100.odds(5), d100.odds(150))
    assert d100.opposed_odds(200, -10) == d100.opposed_odds(150, 5)


@pytest.mark.parametrize("target", [5, 10, 42, 45, 95, 96, 100, 150])
@pytest.mark.parametrize("other", [5, 45, 99, 150])
def test_d100_opposed(target, other):
    def contest(mine, theirs):
        if not mine[0] and not theirs[0]:
            return "both_fail"
        mine, theirs = (*mine, target), (*theirs, other)
        return "tie" if mine == theirs else "win" if mine > theirs else "loss"

    die = icepool.map(contest, d100_test(target), d100_test(other), star=False)
    assert_same(d100.opposed_odds(target, other), die, d100.OpposedOutcome)


@pytest.mark.parametrize(("level", "difficulty"), list(enumerate(two_d10.Difficulty, start=1)))
def test_2d10_against_a_difficulty(level, difficulty):
    def read(dice, bonus):
        band = max((dice + bonus - 2) // 6, 0)
        if dice == 20 or band > level:
            return "cool_success"
        return {0: "success", 1: "fade"}.get(level - band, "glitch")

    for bonus in range(-20, 41):
        die = icepool.map(read, TWO_D10, bonus)
        assert_same(two_d10.odds(bonus, difficulty), die, two_d10.Outcome)


def test_2d10_opposed():
    def contest(dice, bonus, other_total):
        lead = dice + bonus - other_total
        if dice == 20 or lead >= 6:
            return "cool_success"
        return "success" if lead > 0 else "fade" if lead == 0 else "glitch"

    for bonus, other in product(range(-5, 26), (0, 20)):
        die = icepool.map(contest, TWO_D10, bonus, TWO_D10 + other)
        assert_same(two_d10.opposed_odds(bonus, other), die, two_d10.Outcome)
