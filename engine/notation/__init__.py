"""Dice as people type them, such as `4d6kh3` or `1d20+@Agility vs 15`.

Limits are checked before anything is drawn.
"""

from engine.language import DiceError, Die, NotationError
from engine.language.limits import MAX_DICE, MAX_FACES, MAX_LENGTH, MAX_NUMBER
from engine.notation.expression import Expression, Result, Target
from engine.notation.parts import Pool
from engine.notation.physical import read_dice
from engine.notation.reading import parse
from engine.notation.sums import PART, SIGNS

__all__ = [
    "MAX_DICE",
    "MAX_FACES",
    "MAX_LENGTH",
    "MAX_NUMBER",
    "PART",
    "SIGNS",
    "DiceError",
    "Die",
    "Expression",
    "NotationError",
    "Pool",
    "Result",
    "Target",
    "parse",
    "read_dice",
]
