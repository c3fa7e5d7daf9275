from collections import Counter
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.notation import NotationError, parse


@pytest.mark.parametrize(
    ("text", "faces", "dice", "total"),
    [
        ("2d6+3", [6, 6], [2, 5], 10),
        ("d100", [100], [100], 100),
        ("d%", [100], [7], 7),
        ("4d6kh3", [6] * 4, [3, 1, 6, 4], 13),
        ("2d20KL1", [20, 20], [17, 4], 4),
        ("2D10 - 1", [10, 10], [3, 4], 6),
        ("9+2d6", [6, 6], [1, 1], 11),
        ("1d20+-5", [20], [2], -3),
        ("d8+2+d6", [8, 6], [8, 6], 16),
        (" d6 − d4 ", [6, 4], [1, 4], -3),
        ("d6\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}1\N{NO-BREAK SPACE}", [6], [1], 2),
        ("100d1000", [1000] * 100, [1] * 100, 100),
    ],
)
def test_what_people_type(text, faces, dice, total):
    expression = parse(text)
    assert (expression.faces, expression.resolve(dice).total) == (faces, total)


def test_dropped_dice_stay_in_their_place():
    dice = parse("4d6kh2").resolve([3, 1, 6, 3]).dice
    assert [(d.value, d.dropped) for d in dice] == [(3, False), (1, True), (6, False), (3, True)]


@pytest.mark.parametrize(
    ("text", "position", "problem"),
    [
        ("", 0, "expected dice"),
        ("0d6", 0, "1 to 100 dice"),
        ("d6+0d6", 3, "1 to 100 dice"),
        ("101d6", 0, "1 to 100 dice"),
        ("60d6+41d6", 5, "limited to 100 dice"),
        ("2d0", 2, "1,000 faces"),
        ("2d1001", 2, "1,000 faces"),
        ("4d6kh5", 5, "keep 1 to 4"),
        ("4d6kh0", 5, "keep 1 to 4"),
        ("2d6+", 4, "At the end"),
        ("2d6 3", 4, "expected + or −"),
        ("2d6^2", 3, "character 4 (“^2”)"),
        ("2d", 2, "faces"),
        ("dragon", 1, "faces"),
        ("d6+1000001", 3, "at most 1,000,000"),
        ("7", 0, "no dice"),
        ("d6" + "+1" * 100, 200, "200 characters"),
    ],
)
def test_anything_else_is_refused_with_its_place(text, position, problem):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    assert problem in str(refusal.value)
    assert refusal.value.position == position


@pytest.mark.parametrize("dice", [[], [1], [1, 2, 3], [7, 1], [1, 5], [0, 1]])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(ValueError, match=r"takes 2 dice|shows 1 to"):
        parse("d6+d4").resolve(dice)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("3d8kl2-d4+1", icepool.d8.lowest(3, 2) - icepool.d4 + 1),
    ],
    ids=["highest", "lowest"],
)
def test_every_throw_adds_up_as_icepool_says(text, die):
    expression = parse(text)
    throws = product(*(range(1, faces + 1) for faces in expression.faces))
    assert Counter(expression.resolve(throw).total for throw in throws) == dict(die.items())


PIECES = ["d", "D", "2d6", "d%", "kh", "kl1", "0", "1", "20", "+", "-", "−", " ", "+d8", "+3"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=20))
def test_any_text_is_refused_or_means_the_same_when_written_out(text):
    try:
        expression = parse(text)
    except NotationError:
        return
    again, dice = parse(str(expression)), expression.faces
    assert again.resolve(dice) == expression.resolve(dice)
