"""Dice as they are typed, in any campaign.

The setup is `{"notation": the text}`. A side has one term for each `@` name, in the text's order.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from campaigns.systems.base import Rules, draw_die
from campaigns.systems.shown_dice import shown
from campaigns.systems.values import Chart, Die, Outcome, Resolution, Setup, Term, Throw, number
from engine import chances, notation
from engine.notation.words import COMPARISONS
from engine.notation.writing import written

SUCCESS, FAILURE = "success", "failure"
ODDS_PREFIX = "free "


class FreeDice(Rules):
    """They have a total, and an outcome only if they are thrown once against a target."""

    key = "free"
    version = 2
    outcomes = {
        SUCCESS: Outcome(SUCCESS, "Success", "good", success=True),
        FAILURE: Outcome(FAILURE, "Failure", "bad", success=False),
    }

    def expression(self, setup: Setup) -> notation.Expression:
        return notation.parse(setup["notation"])

    def faces(self, setup: Setup) -> Sequence[int]:
        """Once one die can bring another, none has a settled place in the order."""
        expression = self.expression(setup)
        return expression.faces if expression.is_fixed else ()

    def more_dice(self, setup: Setup, side: Throw) -> Sequence[int]:
        expression = self.expression(setup)
        return expression.next_faces(side.dice, values_of(expression, side.terms))

    def draw_side(self, setup: Setup, terms: Sequence[Term]) -> list[int]:
        expression = self.expression(setup)
        return [die.value for die in expression.throw(draw_die, values_of(expression, terms)).dice]

    def added_faces(self, setup: Setup, side: Throw) -> list[int]:
        return [die.faces for die in self._result(setup, side).dice][len(self.faces(setup)) :]

    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        result, target = self._result(setup, sides[0]), self.expression(setup).target
        numbers: tuple[dict[str, int | None]] = ({"total": result.total},)
        if target is None or result.target is None:
            return Resolution("", numbers, amount=result.total)
        needed = COMPARISONS[target.comparison].format(number(result.target))
        if result.success is None:
            verdict = f"{sum(result.successes)} of {len(result.successes)} rolled {needed}"
            return Resolution("", numbers, verdict=verdict)
        is_plain = written(target.number) == number(result.target)
        return Resolution(
            SUCCESS if result.success else FAILURE,
            numbers,
            margin=(result.total - result.target) * (-1 if "<" in target.comparison else 1),
            verdict="" if is_plain else f"Needed {needed}",
        )

    def describe(self, setup: Setup) -> str:
        """The target is told here and not in the working, as it is among the GM's numbers."""
        if target := self.expression(setup).target:
            return f"needs {COMPARISONS[target.comparison].format(written(target.number))}"
        return ""

    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        expression = self.expression(setup)
        thrown = expression.without_target.filled(values_of(expression, side.terms))
        if not numbers:
            return str(thrown)
        result = self._result(setup, side)
        parts = ", ".join(f"{label} {number(each)}" for label, each in result.subtotals.items())
        working = f"{thrown} = {', '.join(map(number, result.totals))}"
        return f"{working} ({parts})" if parts else working

    def show(self, setup: Setup, dice: Sequence[int]) -> tuple[Die, ...]:
        return self.show_side(setup, Throw((), dice))

    def show_side(self, setup: Setup, side: Throw) -> tuple[Die, ...]:
        return shown(self._result(setup, side).dice)

    def totals(self, setup: Setup, side: Throw) -> Sequence[int]:
        return self._result(setup, side).totals if self.expression(setup).repeats > 1 else ()

    def odds_key(self, setup: Setup, sides: Sequence[Throw]) -> str:
        """Notation without names or labels. If that is too long to read back, it has no odds."""
        expression = self.expression(setup)
        if not expression.target or expression.repeats > 1:
            return ""
        plain = expression.filled(values_of(expression, sides[0].terms), labelled=False)
        text = str(plain).replace(" + ", "+").replace(" − ", "−")
        return ODDS_PREFIX + (text if len(text) <= notation.MAX_LENGTH else "")

    def odds(self, key: str) -> Mapping[str, Fraction]:
        try:
            spread = chances.distribution(notation.parse(key.removeprefix(ODDS_PREFIX)))
        except notation.NotationError:
            return {}
        if spread is None or spread.success is None:
            return {}
        return {SUCCESS: spread.success, FAILURE: 1 - spread.success}

    def _result(self, setup: Setup, side: Throw) -> notation.Result:
        expression = self.expression(setup)
        values = values_of(expression, side.terms)
        return expression.resolve(side.dice, values)


class FirstFreeDice(FreeDice):
    """As 0.1.0 read them, when a d66 had 66 faces."""

    version = 1
    earlier_versions = ()

    def expression(self, setup: Setup) -> notation.Expression:
        return notation.parse(setup["notation"], plain_d66=True)


def values_of(expression: notation.Expression, terms: Sequence[Term]) -> dict[str, int]:
    return {name: term["value"] for name, term in zip(expression.names, terms, strict=True)}


FREE_DICE = FreeDice()
FREE_DICE.earlier_versions = (FirstFreeDice(),)
