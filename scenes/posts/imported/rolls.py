"""Another tool's rolls, arranged for a card or on a line of text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from campaigns.systems.shown_dice import FATE_FACES
from campaigns.systems.values import number
from engine.dice import FATE, name_of
from scenes.posts.told import TOLD_DICE, ToldDie, ToldRoll, names_fate_dice

DECIMAL_PLACES = 4


class ShownDie(NamedTuple):
    kind: str  # Such as `d20`. Empty where the tool did not say.
    text: str
    is_dropped: bool

    def __str__(self) -> str:
        return f"{self.text} (dropped)" if self.is_dropped else self.text


@dataclass(frozen=True)
class ShownRoll:
    label: str
    formula: str
    total: str
    dice: list[ShownDie]
    has_shapes: bool  # Or its dice are a line of numbers.

    @property
    def parts(self) -> list[tuple[str, list[ShownDie]]]:
        """Each run of dice of one kind."""
        return [(kind, list(run)) for kind, run in groupby(self.dice, attrgetter("kind"))]

    @property
    def faces(self) -> str:
        return ", ".join(map(str, self.dice))

    def __str__(self) -> str:
        """`Axe: Hit 1d20+5 = 17`."""
        working = " = ".join(filter(None, [self.formula, self.total]))
        return f"{self.label} {working}".strip()


def shown(rolls: Iterable[ToldRoll]) -> Iterator[ShownRoll]:
    """A post can have 100,000 dice, so it draws only as many as one roll can have."""
    room = TOLD_DICE
    for roll in rolls:
        is_fate = names_fate_dice(roll.formula)
        dice = [_die(die, is_fate=is_fate) for die in roll.dice]
        room -= len(dice)
        # A plain number is its own formula.
        formula = "" if roll.formula.strip("()") == str(roll.total) else roll.formula
        yield ShownRoll(roll.label, formula, _total(roll.total), dice, room >= 0)


def _die(die: ToldDie, *, is_fate: bool) -> ShownDie:
    if is_fate and not die.sides and die.face in FATE_FACES:
        return ShownDie(name_of(FATE), FATE_FACES[die.face], die.is_dropped)
    return ShownDie(name_of(die.sides) if die.sides else "", number(die.face), die.is_dropped)


def _total(total: float | None) -> str:
    if total is None:
        return ""
    return str(round(total, DECIMAL_PLACES)).removesuffix(".0").replace("-", "−")
