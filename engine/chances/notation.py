"""The distribution of typed notation."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from engine.chances.budget import BUDGET, Answer, spend, to_multiply, within_budget
from engine.chances.cache import ENTRY_BYTES, WEIGHTS, bytes_of
from engine.chances.reach import check_reach
from engine.chances.readings import TOTAL
from engine.chances.settling import Settled, bytes_of_tree
from engine.chances.throws import answers
from engine.chances.weights import bits_of
from engine.language import evaluate, total_of
from engine.language.tree import COMPARISONS
from engine.notation.expression import NO_VALUES, Expression, Values

QUICK = BUDGET // 15


@dataclass(frozen=True)
class Distribution:
    weights: Mapping[int, int]  # Of each total that can come up, from the lowest.
    denominator: int  # Their sum.
    success: Fraction | None  # The chance of meeting the target, if there is one.

    @property
    def chances(self) -> dict[int, Fraction]:
        """Made afresh each time, being several times the size of `weights`."""
        return {total: Fraction(each, self.denominator) for total, each in self.weights.items()}

    @property
    def lowest(self) -> int:
        return min(self.weights)

    @property
    def highest(self) -> int:
        return max(self.weights)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * each for total, each in self.weights.items()), self.denominator)


def distribution(expression: Expression, values: Values = NO_VALUES) -> Distribution | None:
    """Of one total, as if it were rolled alone."""
    key = _key(expression, values)
    answer: Answer[Distribution] | None = WEIGHTS.get(key)
    if answer is None:
        answer = within_budget(partial(_distribution, expression, values))
        _remember(key, expression, answer)
    return answer.odds


def is_quick(expression: Expression, values: Values = NO_VALUES) -> bool:
    """Whether `distribution` will now answer at once. Finding out takes a little work at most."""
    key = _key(expression, values)
    if WEIGHTS.get(key):
        return True
    answer = within_budget(partial(_distribution, expression, values), QUICK)
    if answer.steps < QUICK:
        _remember(key, expression, answer)
    return answer.steps < QUICK


def _key(expression: Expression, values: Values) -> Hashable:
    numbers = tuple(map(values.get, expression.names))
    return expression.tree, expression.target, expression.repeats, numbers


def _remember(key: Hashable, expression: Expression, answer: Answer[Distribution]) -> None:
    trees = [expression.tree, expression.target.number] if expression.target else [expression.tree]
    size = bytes_of(answer.odds.weights) if answer.odds else ENTRY_BYTES
    WEIGHTS.put(key, answer, size + sum(map(bytes_of_tree, trees)))


def _distribution(expression: Expression, values: Values) -> Distribution:
    expression.check(values)
    dice = Settled(expression.tree, values)
    check_reach([dice])
    weights = answers(dice, (TOTAL,))
    bits = bits_of(weights)
    spend(len(weights) * (20 + 4 * to_multiply(bits, bits)))  # For whoever asks for `chances`.
    denominator, success = sum(weights.values()), None
    if target := expression.target:
        meets, number = COMPARISONS[target.comparison], total_of(evaluate(target.number, values))
        meeting = sum(weight for total, weight in weights.items() if meets(total, number))
        success = Fraction(meeting, denominator)
    return Distribution(dict(sorted(weights.items())), denominator, success)
