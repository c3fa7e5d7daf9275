from fractions import Fraction

import icepool
import pytest
from icepool import d

from engine.chances import distribution, is_quick
from engine.notation import parse
from tests.engine.chances.brute import totals_of


def exploding(faces):
    return d(faces).explode(depth=20)


@pytest.mark.parametrize(
    "text",
    [
        "1d6!",
        "2d2!p",
        "2d3!!kh1",
        "2d3!kh2",
        "2d3!dl1",
        "2d3kl1!",
        "1d3!ro1",
        "1d3!!mi2ro2",
        "2d3rr1",
        "2d3!cs>=2f1",
        "{1d3!, 1d2!}kh1",
        "d66",
        "2d66kl1",
        "4dF",
        "1d20+5 adv",
        "(1d3)d(1d3)kh(1d2)",
        "round((1d6-4)/2)",
    ],
)
def test_brute_force_agrees_up_to_the_twentieth_explosion_or_reroll(text):
    assert distribution(parse(text)).chances == totals_of(parse(text))


@pytest.mark.parametrize(
    ("text", "by_hand"),
    [
        ("100d6", lambda: 100 @ d(6)),
        ("8d6!", lambda: 8 @ exploding(6)),
        ("{1d8!,1d6!}kh1", lambda: icepool.highest(exploding(8), exploding(6))),
        ("10d10>=7f1", lambda: 10 @ d(10).map(lambda face: (face >= 7) - (face == 1))),
        ("10d10kh5", lambda: d(10).highest(10, 5)),
        ("6d8dl1dh2", lambda: d(8).pool(6)[1:4].sum()),
        ("3d6!!kh2", lambda: exploding(6).highest(3, 2)),
        ("7d8ro1kl4", lambda: d(8).reroll([1], depth=1).lowest(7, 4)),
        ("2d6!-2d8!+20dF", lambda: 2 @ exploding(6) - 2 @ exploding(8) + 20 @ (d(3) - 2)),
    ],
)
def test_icepool_agrees_where_brute_force_cannot_follow(text, by_hand):
    die = by_hand()
    assert distribution(parse(text)).chances == {total: die.probability(total) for total in die}


@pytest.mark.parametrize(
    "text",
    [
        *("20d6!", "8d6!+8d6!", "20d10!>=9cs>=8", "6x 4d6rr1kh3"),
        *("5d10!kh3", "10d10!kh5", "10d10!!kh5", "4d6!dl1", "20d20kh10"),
    ],
)
def test_large_everyday_formulas_are_within_the_budget(text):
    assert sum(distribution(parse(text)).chances.values()) == 1


def test_a_distribution_sums_itself_up():
    found = distribution(parse("2d6+1"))
    assert list(found.chances) == list(range(3, 14))
    assert (found.lowest, found.highest, found.mean) == (3, 13, 8)
    assert found.success is None


@pytest.mark.parametrize(
    ("text", "twentieths"),
    [("1d20+5 vs 15", 11), ("1d20 vs <= 7", 7), ("1d20+@Aim vs @Guard", 9), ("3x 1d20 vs 20", 1)],
)
def test_the_chance_of_a_target(text, twentieths):
    found = distribution(parse(text), {"Aim": -1, "Guard": 11})
    assert found.success == Fraction(twentieths, 20)


def test_each_value_of_a_name_has_its_own_odds():
    expression = parse("(@Pool)d6")
    assert [distribution(expression, {"Pool": size}).highest for size in (1, 3, 1)] == [6, 18, 6]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1d6+@Missing", {}),
        ("1d6/@Share", {"Share": 0}),
        ("(@Pool)d6", {"Pool": 101}),
        ("1d(@Faces)", {"Faces": -3}),
        ("24d2!", {}),
    ],
)
def test_there_are_no_odds_for_a_roll_that_could_be_refused(text, values):
    assert distribution(parse(text), values) is None


def test_dice_that_stop_just_short_of_the_limit_have_odds():
    assert distribution(parse("23d2!")).highest == 23 * 21 * 2
    assert distribution(parse("2d6!rr1")).lowest == 2


def test_only_small_or_cached_odds_are_quick():
    assert is_quick(parse("4d6kh3+2"))
    large = parse("20d6!")
    assert not is_quick(large)
    assert distribution(large)
    assert is_quick(large)
