"""Dice that another tool threw. They are kept as it told them, and nothing is worked out again."""

from dataclasses import dataclass
from typing import Any, NamedTuple

TOLD_ROLLS = 100  # In one post.
TOLD_DICE = 1_000  # In one roll.
TOLD_FORMULA_LENGTH = 500
TOLD_LARGEST = 2**53  # Past this, a browser's JSON rounds whole numbers.


class ToldDie(NamedTuple):
    sides: int  # 0 if its faces are not 1 to some number, as on a Fate die.
    face: int
    is_dropped: bool = False


@dataclass(frozen=True, slots=True)
class ToldRoll:
    formula: str
    total: int | float | None  # A roll on a table may have none.
    dice: tuple[ToldDie, ...] = ()
    label: str = ""  # Its comment, or its template's name and its field's.

    def as_json(self) -> dict[str, Any]:
        dice = [list(die) for die in self.dice]
        return {"formula": self.formula, "total": self.total, "dice": dice, "label": self.label}

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "ToldRoll":
        dice = tuple(ToldDie(*die) for die in values["dice"])
        return cls(values["formula"], values["total"], dice, values["label"])


def names_fate_dice(formula: str) -> bool:
    """Other dice have no `sides` either, such as those that compound."""
    return "df" in formula.lower()
