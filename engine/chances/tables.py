"""A test's odds are worked out in tables: each row is one way that some names can come out.

A table is made from dice, or from other tables. It is cached by the inputs that it depends on, so
a range of ratings or difficulties shares all the work that comes before they matter.
"""

import operator
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from engine.chances import readings
from engine.chances.budget import spend
from engine.chances.cache import remembered
from engine.chances.formulas import Question
from engine.chances.throws import READINGS, answers
from engine.chances.weights import Weights, combined, extreme, mapped
from engine.language import Node, Replay, Thrower, Value, evaluate, names_in, total_of, walk
from engine.language.tree import Call, Counting, Group, Match, Name, Tally

Row = tuple[Any, ...]
Rows = Weights[Row]

# What is known before a die is thrown, and each group's settled dice, by name.
Known = Mapping[str, Any]

_READINGS = {**READINGS, "total": readings.TOTAL, "whole": readings.WHOLE}


class Table(ABC):
    def __init__(self, columns: Iterable[str], inputs: Iterable[str]) -> None:
        self.columns = tuple(columns)
        self.inputs = tuple(dict.fromkeys(inputs))
        self._token = object()  # So that the cache does not keep a rulebook's formulas alive.

    def rows(self, known: Known) -> Rows:
        key = self._token, *map(known.__getitem__, self.inputs)
        return remembered(key, partial(self._work_out, known), 100 * len(key))

    @abstractmethod
    def _work_out(self, known: Known) -> Rows: ...


class Certain(Table):
    """For a formula that uses no dice."""

    def __init__(self) -> None:
        super().__init__((), ())

    def _work_out(self, known: Known) -> Rows:
        return {(): 1}


class Thrown(Table):
    """The answers to all the questions about one group of dice."""

    def __init__(self, group: str, questions: Mapping[Question, str]) -> None:
        compared = [name for each in questions if each.number for name in names_in(each.number)]
        super().__init__(questions.values(), [group, *compared])
        self._group, self._questions = group, tuple(questions)

    def _work_out(self, known: Known) -> Rows:
        asked = tuple(_reading(question, known) for question in self._questions)
        found = answers(known[self._group], asked)
        return found if len(asked) > 1 else {(answer,): each for answer, each in found.items()}


class Derived(Table):
    """Some of another table's columns, and then new ones from formulas."""

    def __init__(self, source: Table, kept: Sequence[str], formulas: Mapping[str, Node]) -> None:
        nodes = [node for formula in formulas.values() for node in walk(formula)]
        used = [node.name for node in nodes if type(node) is Name]
        inputs = [name for name in used if name not in source.columns]
        super().__init__([*kept, *formulas], [*source.inputs, *inputs])
        self._source, self._kept, self._formulas = source, kept, tuple(formulas.values())
        self._steps = 10 + len(source.columns) + 3 * len(nodes) + sum(map(_extra_steps, nodes))
        self._scans = sum(map(_scans_dice, nodes))

    def _work_out(self, known: Known) -> Rows:
        rows, columns = self._source.rows(known), self._source.columns
        names = dict(known)
        value, named = Thrower(Replay(()), names).value, names.__getitem__

        def derived(row: Row) -> Row:
            names.update(zip(columns, row))  # noqa: B905 - This is the innermost loop.
            return (*map(named, self._kept), *map(value, self._formulas))

        steps = self._steps
        if self._scans:
            steps += self._scans * 2 * _most_dice([*rows, tuple(known.values())])
        return mapped(rows, derived, steps)


class Joined(Table):
    """Each row of one table with each of another.

    With a `meeting`, the last columns of the two become one: their "sum", "max" or "min". A contest
    of totals then has a row for each gap between them, and not for each pair.
    """

    def __init__(self, left: Table, right: Table, meeting: str = "") -> None:
        own = left.columns[:-1] if meeting else left.columns
        super().__init__([*own, *right.columns], [*left.inputs, *right.inputs])
        self._left, self._right, self._meeting = left, right, meeting

    def _work_out(self, known: Known) -> Rows:
        left, right = self._left.rows(known), self._right.rows(known)
        if not self._meeting:
            spend(len(left) * len(right) * len(self.columns))
            return combined(left, right, operator.concat)
        rows, others = {}, _by_last_column(right).items()
        for start, ours in _by_last_column(left).items():
            for rest, theirs in others:
                met = _MEETINGS[self._meeting](ours, theirs)
                spend(40 + len(met) * (4 + len(self.columns)))
                rows.update({(*start, *rest, number): each for number, each in met.items()})
        return rows


_MEETINGS: Mapping[str, Callable[[Weights[int], Weights[int]], Weights[int]]] = {
    "sum": partial(combined, function=operator.add),
    "max": lambda one, other: extreme([(one, 1), (other, 1)], highest=True),
    "min": lambda one, other: extreme([(one, 1), (other, 1)], highest=False),
}


def _by_last_column(rows: Rows) -> dict[Row, Weights[int]]:
    grouped: defaultdict[Row, Weights[int]] = defaultdict(dict)
    for row, weight in rows.items():
        numbers, number = grouped[row[:-1]], total_of(row[-1])
        numbers[number] = numbers.get(number, 0) + weight
    return grouped


def _reading(question: Question, known: Mapping[str, Value]) -> readings.Reading:
    if question.number is None:
        return _READINGS[question.function]
    number = total_of(evaluate(question.number, known))
    return readings.tally(Counting(Match(question.comparison, number)))


def _scans_dice(node: Node) -> bool:
    return type(node) is Tally or (type(node) is Call and node.function == "matching")


def _extra_steps(node: Node) -> int:
    if type(node) is Group:
        return 30 * (1 + len(node.items)) * (1 + len(node.modifiers))
    return 20 if _scans_dice(node) else 5 if type(node) is Call else 0


def _most_dice(rows: Iterable[Row]) -> int:
    return max((len(each) for row in rows for each in row if type(each) is tuple), default=0)
