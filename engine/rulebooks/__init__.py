"""A game's rules as data: a TOML file that is read, checked, and then resolves its tests."""

from engine.rulebooks.book import Rulebook
from engine.rulebooks.mistakes import Mistake, RulebookError
from engine.rulebooks.parts import Choice, Outcome, Points, PointUse, TraitList
from engine.rulebooks.reading import read
from engine.rulebooks.source import decode, tidy
from engine.rulebooks.tests import Inputs, Judgement, Opposed, Result, Side, Test

__all__ = [
    "Choice",
    "Inputs",
    "Judgement",
    "Mistake",
    "Opposed",
    "Outcome",
    "PointUse",
    "Points",
    "Result",
    "Rulebook",
    "RulebookError",
    "Side",
    "Test",
    "TraitList",
    "decode",
    "read",
    "tidy",
]
