from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import d100, two_d10


@pytest.mark.parametrize(
    ("typed", "roll"),
    [
        ("34", 34),
        ("07", 7),
        ("00", 100),
        ("100", 100),
        ("00+2", 2),
        ("60+0", 60),
        ("00+0", 100),
        (" 60 + 4 ", 64),
        ("60 4", 64),
        ("60,4", 64),
    ],
)
def test_d100(typed, roll):
    assert d100.read_dice(typed) == roll


def test_the_faces_of_a_tens_die_and_a_units_die_give_each_roll_once():
    rolls = [d100.read_dice(f"{tens}0+{units}") for tens, units in product(range(10), repeat=2)]
    assert sorted(rolls) == list(range(1, 101))


@pytest.mark.parametrize(
    "typed", ["", "0", "101", "-4", "3.5", "65+4", "60+10", "6+4", "60+", "1 2 3", "ten", "²"]
)
def test_impossible_d100(typed):
    with pytest.raises(ValueError, match="1 to 100"):
        d100.read_dice(typed)


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("3 5", (3, 5)), ("3+5", (3, 5)), (" 3, 5 ", (3, 5)), ("0 4", (10, 4)), ("10 0", (10, 10))],
)
def test_2d10(typed, dice):
    assert two_d10.read_dice(typed) == dice


@pytest.mark.parametrize("typed", ["", "8", "35", "3 11", "3 5 7", "-3 5", "3 x"])
def test_impossible_2d10(typed):
    with pytest.raises(ValueError, match=r"both dice|1 to 10"):
        two_d10.read_dice(typed)


@pytest.mark.parametrize(
    ("read", "possible"),
    [(d100.read_dice, range(1, 101)), (two_d10.read_dice, two_d10.PAIRS)],
    ids=["d100", "2d10"],
)
@given(typed=st.text("0019 +,.-٣", max_size=6) | st.text(max_size=6))
def test_any_text_is_possible_dice_or_a_value_error(read, possible, typed):
    try:
        dice = read(typed)
    except ValueError:
        return
    assert dice in possible
