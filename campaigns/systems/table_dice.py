"""A result from a random table. It is read from its own copy, whatever becomes of the table.

The setup is `{"text": the row as it came out, "steps": each throw}`: see `engine.tables.rolling`.
A side has one term if the first throw had a modifier.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campaigns.systems.base import Rules
from campaigns.systems.shown_dice import shown
from campaigns.systems.values import Chart, Die, Resolution, Setup, Throw, number, written_sum
from engine import notation
from engine.language import DiceError, Replay
from engine.tables.rolling import Step


class TableDice(Rules):
    """Each row decides what is thrown next, so all its dice count as added."""

    key = "table"

    def faces(self, setup: Setup) -> Sequence[int]:
        return ()

    def more_dice(self, setup: Setup, side: Throw) -> Sequence[int]:
        """None, as they are drawn with the rows, before there is a setup."""
        return ()

    def added_faces(self, setup: Setup, side: Throw) -> list[int]:
        return [die.faces for die in self.show_side(setup, side)]

    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        (_, first), *_ = _replayed(setup, sides[0])
        return Resolution("", ({"total": first.total + sum(t["value"] for t in sides[0].terms)},))

    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        thrown, total = written_sum(side.terms, setup["steps"][0]["dice"]), numbers.get("total")
        return thrown if total is None else f"{thrown} = {number(total)}"

    def show(self, setup: Setup, dice: Sequence[int]) -> tuple[Die, ...]:
        return self.show_side(setup, Throw((), dice))

    def show_side(self, setup: Setup, side: Throw) -> tuple[Die, ...]:
        """An inner table's dice stand under its name."""
        dice: list[Die] = []
        for place, (step, result) in enumerate(_replayed(setup, side)):
            before = len(dice)
            dice += (
                replace(
                    die,
                    part=before + die.part,
                    label=step.table if place else "",
                    follows=None if die.follows is None else before + die.follows,
                )
                for die in shown(result.dice)
            )
        return tuple(dice)

    def text_of(self, setup: Setup) -> str:
        return str(setup["text"])


def _replayed(setup: Setup, side: Throw) -> Iterator[tuple[Step, notation.Result]]:
    draw = Replay(side.dice)
    for step in (Step(**each) for each in setup["steps"]):
        result = notation.parse(step.dice).throw(draw)
        if result.total != step.total:
            raise DiceError(f"Its {step.dice} came to {result.total}, and not to {step.total}.")
        yield step._replace(table=str(step.table)), result
    draw.finish()


TABLE_DICE = TableDice()
