"""What free dice would do, before they are rolled. None of this may run under a lock."""

from dataclasses import dataclass
from uuid import UUID

from accounts.turns import slow_work
from campaigns.models import Member
from campaigns.systems.values import Term, number
from engine import chances
from engine.language import evaluate, total_of
from engine.language.tree import COMPARISONS, Comparison
from engine.notation import Expression, words
from rolls.pipeline.free_dice import CheckedDice, checked_dice


@dataclass(frozen=True)
class Goal:
    """A target, with its `@` names read."""

    comparison: Comparison
    number: int

    def __str__(self) -> str:
        return words.COMPARISONS[self.comparison].format(number(self.number))

    def is_met_by(self, total: int) -> bool:
        return COMPARISONS[self.comparison](total, self.number)


@dataclass(frozen=True)
class DiceForecast:
    expression: Expression
    terms: list[Term]
    goal: Goal | None
    spread: chances.Distribution | None  # Of one total.
    is_put_off: bool = False  # Whether asking again, with patience, may give the odds.


def forecast_dice(
    viewer: Member, dice: str, character_id: UUID | None = None, *, patient: bool = True
) -> DiceForecast:
    """Odds that take a while make way for other requests or, unless `patient`, are put off."""
    asked = checked_dice(viewer, dice, character_id)
    expression, values, goal = asked.expression, asked.values, _goal(asked)
    if chances.is_quick(expression, values):
        return DiceForecast(expression, asked.terms, goal, chances.distribution(expression, values))
    if not patient:
        return DiceForecast(expression, asked.terms, goal, None, is_put_off=True)
    with slow_work():
        return DiceForecast(expression, asked.terms, goal, chances.distribution(expression, values))


def _goal(asked: CheckedDice) -> Goal | None:
    if target := asked.expression.target:
        return Goal(target.comparison, total_of(evaluate(target.number, asked.values)))
    return None
