import random
from collections import Counter

import pytest
from scipy import stats

from rolls.statistics.chance import binomial_range, chi_square_tail
from rolls.statistics.fairness import DieReport, Verdict


def thrown(generator, weights, throws):
    fallen = Counter(generator.choices(range(len(weights)), weights, k=throws))
    return DieReport(len(weights), False, tuple(fallen[face] for face in range(len(weights))))


def flagged(weights, throws, dice=300):
    generator = random.Random(1)
    return sum(thrown(generator, weights, throws).verdict is Verdict.UNEVEN for _ in range(dice))


@pytest.mark.parametrize("freedom", [1, 2, 5, 9, 19, 99, 998, 999])
def test_the_tail_agrees_with_scipy(freedom):
    for statistic in (0, 0.01, freedom / 2, freedom, freedom * 1.3, freedom * 3, 1e6):
        expected = stats.chi2.sf(statistic, freedom)
        assert chi_square_tail(statistic, freedom) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("trials", [1, 7, 60, 1000, 200_000])
@pytest.mark.parametrize("faces", [2, 10, 100, 1000])
def test_the_range_agrees_with_scipy(trials, faces):
    risk = 0.01 / faces
    assert binomial_range(trials, 1 / faces, risk) == stats.binom.interval(
        1 - risk, trials, 1 / faces
    )


def test_the_p_value_agrees_with_scipy():
    die = thrown(random.Random(2), [1] * 10, 400)
    assert die.p_value == pytest.approx(stats.chisquare(die.counts).pvalue)


def test_a_large_die_is_tested_in_runs_and_then_by_face_too():
    few, many = (thrown(random.Random(3), [1] * 24 + [2], throws) for throws in (100, 500))

    def in_runs(die):
        return stats.chisquare([r.count for r in die.runs], [r.expected for r in die.runs]).pvalue

    assert few.p_value == pytest.approx(in_runs(few))
    assert many.p_value == pytest.approx(2 * min(in_runs(many), stats.chisquare(many.counts)[1]))


@pytest.mark.parametrize(("faces", "throws"), [(6, 30), (10, 50), (10, 500), (100, 50), (100, 600)])
def test_fair_dice_are_rarely_flagged(faces, throws):
    assert flagged([1] * faces, throws, dice=500) <= 10


@pytest.mark.parametrize(
    ("weights", "throws"),
    [([1] * 9 + [2], 600), ([2] * 50 + [1] * 50, 400), ([1] * 99 + [6], 2000)],
    ids=["d10 favours 10", "d100 leans low", "d100 favours 00"],
)
def test_loaded_dice_are_flagged(weights, throws):
    assert flagged(weights, throws, dice=100) >= 95


@pytest.mark.parametrize("faces", [10, 100])
def test_too_few_throws_get_no_verdict(faces):
    def all_ones(throws):
        return DieReport(faces, True, (throws, *[0] * (faces - 1)))

    assert (all_ones(49).verdict, all_ones(49).throws_needed) == (Verdict.TOO_FEW, 50)
    assert all_ones(50).verdict is Verdict.UNEVEN
