from collections.abc import Mapping, Sequence

from campaigns.systems.base import Rules
from campaigns.systems.values import Chart, Die, Resolution, Setup, Throw, number
from engine import notation


class FreeDice(Rules):
    """Plain dice for damage and tables, in any campaign. They have a total and no outcome."""

    key = "free"

    def faces(self, setup: Setup) -> Sequence[int]:
        return notation.parse(setup["notation"]).faces

    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        total = notation.parse(setup["notation"]).resolve(sides[0].dice).total
        return Resolution("", ({"total": total},), amount=total)

    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        return f"{notation.parse(setup['notation'])} = {number(numbers['total'] or 0)}"

    def show(self, setup: Setup, dice: Sequence[int]) -> tuple[Die, ...]:
        result = notation.parse(setup["notation"]).resolve(dice)
        return tuple(Die(die.faces, str(die.value), die.dropped) for die in result.dice)


FREE_DICE = FreeDice()
