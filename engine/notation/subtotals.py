"""How much of a total each label accounts for, after what subtracts, multiplies or drops it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.dice import Draw
from engine.language import Thrower, Value, total_of, tree
from engine.language.functions import divide
from engine.language.limits import Limits

Shares = list[tuple[str, int]]


class _Worked(NamedTuple):
    number: int
    shares: Shares


class Sharer(Thrower):
    """A thrower that also follows the labels, from each node up to the one above it."""

    def __init__(self, draw: Draw, names: Mapping[str, Value], limits: Limits) -> None:
        super().__init__(draw, names, limits)
        self._worked: list[_Worked] = []

    @property
    def subtotals(self) -> dict[str, int]:
        subtotals: dict[str, int] = {}
        for label, amount in (share for each in self._worked for share in each.shares):
            subtotals[label] = subtotals.get(label, 0) + amount
        return subtotals

    def value(self, node: tree.Node) -> Value:
        siblings, self._worked = self._worked, []
        value = super().value(node)
        siblings.append(_Worked(total_of(value), _shares(node, value, self._worked)))
        self._worked = siblings
        return value

    def number(self, node: tree.Node) -> int:
        return total_of(self.value(node))


def _shares(node: tree.Node, value: Value, children: Sequence[_Worked]) -> Shares:
    match node, children:
        case tree.Labelled(label=label), [operand]:
            # Whatever has a label of its own inside this part is counted under that one alone.
            inner = sum(amount for _, amount in operand.shares)
            return [*operand.shares, (label, operand.number - inner)]
        case tree.Sum(), _:
            return [share for term in children for share in term.shares]
        case tree.Negative(), [operand]:
            return [(label, -amount) for label, amount in operand.shares]
        case tree.Product(), [left, right]:
            scaled, factor = (left, right) if left.shares else (right, left)
            return [(label, amount * factor.number) for label, amount in scaled.shares]
        case tree.Quotient(rounding=way), [left, right]:
            return [(label, divide(amount, right.number, way)) for label, amount in left.shares]
        case tree.Call() | tree.Group(counting=None), _:
            return _of_those_chosen(children, value if isinstance(value, tuple) else (value,))
    return []


def _of_those_chosen(offered: Sequence[_Worked], chosen: Sequence[int]) -> Shares:
    """Of equal numbers, it is the earlier that is kept."""
    shares, wanted = [], list(chosen)
    for each in offered:
        if each.number in wanted:
            wanted.remove(each.number)
            shares += each.shares
    return shares
