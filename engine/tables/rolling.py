from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engine import notation
from engine.dice import Draw
from engine.language.limits import MAX_THROWN
from engine.tables.contents import Dice, Link, pieces
from engine.tables.limits import MAX_RESULT_LENGTH
from engine.tables.rows import Table, TableError


class Step(NamedTuple):
    """One throw on the way to a result."""

    table: str  # Its name, or empty for the dice in a row.
    dice: str
    total: int  # Before any modifier.


@dataclass(frozen=True)
class Result:
    text: str
    steps: tuple[Step, ...]
    dice: tuple[int, ...]  # Those of every step, in order.


def roll(
    key: str, look_up: Callable[[str], tuple[str, Table]], draw: Draw, modifier: int = 0
) -> Result:
    """`look_up` gives a table's name and rows by its key. They have passed `check_nesting`.

    The modifier is for the first table alone.
    """
    steps: list[Step] = []
    dice: list[int] = []

    def thrown(name: str, text: str) -> int:
        result = notation.parse(text).throw(draw)
        steps.append(Step(name, text, result.total))
        dice.extend(die.value for die in result.dice)
        if len(dice) > MAX_THROWN:
            raise TableError(f"This result took more than {MAX_THROWN} dice, which is the limit.")
        return result.total

    def row_from(key: str, modifier: int = 0) -> str:
        name, table = look_up(key)
        words = []
        for piece in pieces(table.row_at(thrown(name, table.die), modifier).text):
            match piece:
                case Dice(text):
                    words.append(f"{thrown('', text):,}".replace("-", "−"))
                case Link(inner):
                    words.append(row_from(inner))
                case str():
                    words.append(piece)
        return "".join(words)

    text = row_from(key, modifier)
    if len(text) > MAX_RESULT_LENGTH:
        text = text[: MAX_RESULT_LENGTH - 1] + "…"
    return Result(text, tuple(steps), tuple(dice))
