from itertools import product

import pytest

from engine import two_d10
from engine.two_d10 import Attitude, Luck

PAIRS = list(product(range(1, 11), repeat=2))
# For each DL, the lowest total of a Fade, a Success and a Cool Success.
THRESHOLDS = {
    "easy": (-999, 8, 14),
    "moderate": (8, 14, 20),
    "hard": (14, 20, 26),
    "severe": (20, 26, 32),
    "extreme": (26, 32, 38),
}
WORST_FIRST = ("glitch", "fade", "success", "cool_success")


def expected(number, thresholds, dice):
    return WORST_FIRST[3 if dice == (10, 10) else sum(number >= low for low in thresholds)]


@pytest.mark.parametrize(
    ("dice", "bonus", "difficulty", "total", "outcome"),
    [
        ((5, 6), 4, "moderate", 15, "success"),
        ((1, 1), -3, "easy", -1, "fade"),
        ((3, 4), 0, "moderate", 7, "glitch"),
        ((9, 10), 19, "extreme", 38, "cool_success"),
        ((10, 10), 0, "extreme", 20, "cool_success"),
    ],
)
def test_worked_examples(dice, bonus, difficulty, total, outcome):
    result = two_d10.resolve(dice, bonus, difficulty)
    assert (result.total, result.outcome) == (total, outcome)


@pytest.mark.parametrize(
    ("sides", "margin", "outcome"),
    [
        (((3, 5), 4, (4, 3), 2), 3, "success"),
        (((4, 4), 1, (4, 3), 2), 0, "fade"),
        (((10, 10), 0, (10, 10), 20), -20, "cool_success"),
        (((9, 9), 3, (10, 10), 0), 1, "success"),
    ],
)
def test_opposed_examples(sides, margin, outcome):
    result = two_d10.resolve_opposed(*sides)
    assert (result.margin, result.outcome) == (margin, outcome)


@pytest.mark.parametrize("difficulty", THRESHOLDS)
def test_every_roll_against_a_difficulty(difficulty):
    for dice, bonus in product(PAIRS, range(-25, 45)):
        result = two_d10.resolve(dice, bonus, difficulty)
        assert result.total == sum(dice) + bonus
        assert result.outcome == expected(result.total, THRESHOLDS[difficulty], dice)


@pytest.mark.parametrize("bonus", [-20, -3, 2, 9, 30])
def test_every_opposed_roll(bonus):
    for dice, other in product(PAIRS, repeat=2):
        result = two_d10.resolve_opposed(dice, bonus, other, 2)
        assert result.margin == sum(dice) + bonus - sum(other) - 2
        assert result.outcome == expected(result.margin, (0, 1, 6), dice)


@pytest.mark.parametrize(
    ("start", "shifts", "end"),
    [
        ("moderate", (), "moderate"),
        ("moderate", (1, 1), "severe"),
        ("easy", (-1,), "easy"),
        ("severe", (4,), "extreme"),
        ("easy", (-1, 1), "easy"),
        ("extreme", (2, -1), "extreme"),
    ],
)
def test_shifts_are_added_up_before_they_are_held(start, shifts, end):
    assert two_d10.shifted(start, *shifts) == end


def test_attitudes_shift_the_difficulty_and_drop_in_order():
    assert {a: a.shift for a in Attitude} == {"friendly": -1, "neutral": 0, "hostile": 1}
    assert [attitude.moved(-1) for attitude in Attitude] == ["neutral", "hostile", "hostile"]
    assert [attitude.moved(1) for attitude in Attitude] == ["friendly", "friendly", "neutral"]


def test_luck_adds_more_for_a_favored_skill():
    assert (two_d10.luck_bonus(favored=False), two_d10.luck_bonus(favored=True)) == (2, 3)


@pytest.mark.parametrize("luck", [Luck(2), Luck(3), Luck(save=True), Luck(2, save=True)])
def test_luck_counts_its_bonus_first_and_then_turns_only_a_glitch(luck):
    def saved(outcome):
        return "fade" if luck.save and outcome == "glitch" else outcome

    for dice, difficulty in product(PAIRS, THRESHOLDS):
        plain = two_d10.resolve(dice, 4 + luck.bonus, difficulty)
        lucky = two_d10.resolve(dice, 4, difficulty, luck)
        assert (lucky.total, lucky.outcome) == (plain.total, saved(plain.outcome))
    for dice in PAIRS:
        plain = two_d10.resolve_opposed(dice, luck.bonus, (5, 6), 0)
        lucky = two_d10.resolve_opposed(dice, 0, (5, 6), 0, luck)
        assert (lucky.margin, lucky.outcome) == (plain.margin, saved(plain.outcome))


def test_the_side_that_is_not_acting_can_only_add_luck():
    sides = ((5, 5), 1, (5, 5), 0)
    assert two_d10.resolve_opposed(*sides, other_luck=Luck(2)).outcome == "glitch"
    with pytest.raises(ValueError, match="only add"):
        two_d10.resolve_opposed(*sides, other_luck=Luck(save=True))


@pytest.mark.parametrize("dice", [(), (5,), (1, 2, 3), (0, 5), (5, 11), (5, 2.0), (True, 5)])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(ValueError, match="d10"):
        two_d10.resolve(dice, 0, "easy")
    with pytest.raises(ValueError, match="d10"):
        two_d10.resolve_opposed((5, 5), 0, dice, 0)


@pytest.mark.parametrize("band", ["trivial", "impossible"])
def test_the_outer_bands_are_no_difficulty(band):
    with pytest.raises(ValueError, match=band):
        two_d10.resolve((5, 5), 0, band)
