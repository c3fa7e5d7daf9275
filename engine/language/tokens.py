"""The values of the grammar's terminals."""

from typing import cast

from lark import Token

from engine.language.errors import PlacedError
from engine.language.limits import MAX_NUMBER
from engine.language.tree import Comparison, Number

_SPELLINGS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}


def start_of(token: Token) -> int:
    return token.start_pos or 0


def number_in(text: str, at: int) -> Number:
    """Digits, which may follow any of the dashes."""
    value = int(text) if text[0].isdigit() else -int(text[1:])
    if abs(value) > MAX_NUMBER:
        raise PlacedError(f"a number is at most {MAX_NUMBER:,}", at)
    return Number(value, at=at)


def comparison_in(text: str) -> Comparison:
    return cast(Comparison, _SPELLINGS.get(text, str(text)))
