"""The one language of typed dice and of rulebooks: a grammar, its tree, and how that is thrown.

`engine.notation` reads what players type with it, and `engine.rulebooks` a game's formulas.
"""

from engine.language.errors import DiceError, NotationError, PlacedError
from engine.language.evaluating import Thrower, Value, evaluate, total_of
from engine.language.kinds import Kind, expect, kind_of
from engine.language.parsing import is_name, parse_dice, parse_formula
from engine.language.replaying import Replay, TooFewDiceError, faces_after
from engine.language.thrown import Die
from engine.language.tree import Node, has_dice, names_in, rewritten, walk

__all__ = [
    "DiceError",
    "Die",
    "Kind",
    "Node",
    "NotationError",
    "PlacedError",
    "Replay",
    "Thrower",
    "TooFewDiceError",
    "Value",
    "evaluate",
    "expect",
    "faces_after",
    "has_dice",
    "is_name",
    "kind_of",
    "names_in",
    "parse_dice",
    "parse_formula",
    "rewritten",
    "total_of",
    "walk",
]
