from math import inf
from typing import NamedTuple

MAX_LENGTH = 200
MAX_FORMULA_LENGTH = 1000
MAX_BRACKETS = 10
MAX_DEPTH = 100  # Of a tree, so that whatever walks one may recurse.
MAX_MODIFIERS = 10
MAX_REPEATS = 20

MAX_DICE = 100  # Before explosions and rerolls.
MAX_THROWN = 500  # After them.
MAX_AGAIN = 20  # A die explodes or is rerolled this often, and then stands.
MAX_FACES = 1000

MAX_NUMBER = 1_000_000
MAX_TOTAL = 999_999_999  # The difference between two totals still fits in 32 bits.

DICE_ALLOWED = f"roll 1 to {MAX_DICE} dice"
FACES_ALLOWED = f"a die has 1 to {MAX_FACES:,} faces"
TOO_MANY_DICE = f"a roll is limited to {MAX_DICE} dice"
TOO_LARGE = f"a result is limited to {MAX_TOTAL:,}, above or below zero"


class Limits(NamedTuple):
    """Those that are checked as a roll is thrown."""

    dice: float = MAX_DICE
    thrown: float = MAX_THROWN
    faces: float = MAX_FACES
    total: float = MAX_TOTAL


USUAL, UNLIMITED = Limits(), Limits(inf, inf, inf, inf)
