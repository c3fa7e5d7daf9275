"""A formula's value in every row of a table, from the evaluator that resolves real dice."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

from engine.chances.budget import spend
from engine.chances.cache import most_dice
from engine.language import Node, Replay, Thrower, Value, evaluate, walk
from engine.language.tree import Call, Group, If, Logic, Name, Tally, rewritten

Column = Sequence[Any]

_STEPS = {Call: 10, Tally: 15, Group: 300}  # To evaluate one. Any other node takes 4.
_MANY_ROWS = 120  # Below this, taking a formula apart costs more than it saves.


class Sheet(NamedTuple):
    columns: Mapping[str, Column]
    rows: int
    known: Mapping[str, Value]  # What is the same in every row.


class Formula:
    """Rows that agree on all that it uses are evaluated once.

    A part may use fewer columns than the whole, so that more rows agree. In a long table such a
    part is evaluated by itself.
    """

    def __init__(self, node: Node, columns: Sequence[str]) -> None:
        self._node = node
        self._steps, self._scans = 10, 0
        names: dict[str, None] = {}
        for each in walk(node):
            kind = type(each)
            if isinstance(each, Name):
                names[each.name] = None
            self._steps += _STEPS.get(kind, 4)
            self._scans += kind is Tally or kind is Call
        self._used = [name for name in names if name in columns]
        self.inputs = [name for name in names if name not in columns]

    def column(self, sheet: Sheet) -> Column:
        if not sheet.rows:
            return []
        if not self._used:
            spend(self._steps)
            return [evaluate(self._node, sheet.known)] * sheet.rows
        if isinstance(self._node, Name):
            return sheet.columns[self._node.name]
        if sheet.rows >= _MANY_ROWS and len(self._used) > 1:
            spend(10 * self._steps)
            if isinstance(self._node, If):
                return self._by_branch(sheet)
            if not isinstance(self._node, Logic) and self._has_a_narrower_part:
                return self._by_part(sheet)
        return self._evaluated(sheet)

    def _evaluated(self, sheet: Sheet) -> Column:
        used = [sheet.columns[name] for name in self._used]
        arguments = used[0] if len(used) == 1 else list(zip(*used, strict=True))
        values: dict[Any, Value] = dict.fromkeys(arguments, 0)
        scanning = self._scans and self._scans * sum(map(most_dice, used))
        spend(sheet.rows * len(used) + len(values) * (self._steps + scanning))
        names = dict(sheet.known)
        value, node = Thrower(Replay(()), names).value, self._node
        if len(used) == 1:
            (name,) = self._used
            for each in values:
                names[name] = each
                values[each] = value(node)
        else:
            for each in values:
                names.update(zip(self._used, each))  # noqa: B905 - This is the innermost loop.
                values[each] = value(node)
        return list(map(values.__getitem__, arguments))

    @cached_property
    def _parts(self) -> list["Formula"]:
        return [Formula(part, self._used) for part in self._node.children]

    @property
    def _has_a_narrower_part(self) -> bool:
        return any(
            0 < len(part._used) < len(self._used) for part in self._parts if part._steps > 20
        )

    def _by_branch(self, sheet: Sheet) -> Column:
        """A branch sees only the rows that choose it, as it may be impossible in the others."""
        condition, then, otherwise = self._parts
        holds = condition.column(sheet)
        if all(holds) or not any(holds):
            return (then if holds[0] else otherwise).column(sheet)
        spend(sheet.rows * (2 + len(self._used)))
        answers = []
        for branch, chosen in (otherwise, [not each for each in holds]), (then, holds):
            columns = {name: list(compress(sheet.columns[name], chosen)) for name in branch._used}
            answers.append(iter(branch.column(Sheet(columns, sum(chosen), sheet.known))))
        return [next(answers[each]) for each in holds]

    def _by_part(self, sheet: Sheet) -> Column:
        columns = {str(place): part.column(sheet) for place, part in enumerate(self._parts)}
        names = map(Name, columns)
        whole = rewritten(self._node, lambda part: None if part is self._node else next(names))
        return Formula(whole, list(columns))._evaluated(Sheet(columns, sheet.rows, {}))
