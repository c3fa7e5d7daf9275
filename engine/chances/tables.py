"""A test's odds are worked out in tables: each row is one way that some names can come out.

A table is made from dice, or from other tables. It is cached by the inputs that it depends on, so
a range of ratings or difficulties shares all the work that comes before they matter.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any

from engine.chances import readings
from engine.chances.budget import give_up, spend
from engine.chances.cache import remembered
from engine.chances.columns import Column, Formula, Sheet
from engine.chances.formulas import Question
from engine.chances.settling import Settled
from engine.chances.throws import answers
from engine.chances.weights import Weights, added, combined, extreme, gathered, subtracted
from engine.language import Node, Value, evaluate, names_in, total_of
from engine.language.functions import OF_DICE
from engine.language.tree import Counting, Match, Name

Row = tuple[Any, ...]
Rows = Weights[Row]

# What is known before a die is thrown, and each group's settled dice, by name.
Known = Mapping[str, Any]

MAX_DEPTH = 110  # Each table asks the one before it, and Python's stack has an end.

_READINGS = {
    **readings.OF_FUNCTION,
    "total": readings.TOTAL,
    "whole": readings.WHOLE,
    "all highest": readings.ALL_HIGHEST,
    "all lowest": readings.ALL_LOWEST,
}


class Table(ABC):
    def __init__(self, columns: Iterable[str], inputs: Iterable[str], *sources: "Table") -> None:
        self.columns = tuple(columns)
        inherited = [name for source in sources for name in source.inputs]
        self.inputs: tuple[str, ...] = tuple(dict.fromkeys([*inherited, *inputs]))
        self._depth: int = 1 + max([source._depth for source in sources], default=0)
        if self._depth > MAX_DEPTH:
            give_up()
        self._token = object()  # So that the cache does not keep a rulebook's formulas alive.

    def rows(self, known: Known) -> Rows:
        inputs = tuple(map(known.__getitem__, self.inputs))
        key_bytes = sum([each.bytes if type(each) is Settled else 100 for each in inputs])
        return remembered((self._token, inputs), partial(self._work_out, known), key_bytes)

    def derived(self, kept: Sequence[str], formulas: Mapping[str, Node]) -> "Table":
        """Some of its columns, and then new ones. Often that only renames them."""
        named = [each.name if type(each) is Name else None for each in formulas.values()]
        if (*kept, *named) != self.columns:
            return Derived(self, kept, formulas)
        renamed = copy(self)
        renamed.columns = *kept, *formulas
        return renamed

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

    def rows(self, known: Known) -> Rows:
        return self._work_out(known)  # The answers are cached already, for any test to use.

    def _work_out(self, known: Known) -> Rows:
        asked = tuple(_reading(question, known) for question in self._questions)
        found = answers(known[self._group], asked)
        columns = list(zip(*found, strict=True)) if len(asked) > 1 else [tuple(found)]
        for place, question in enumerate(self._questions):
            if question.function in ("highest", "lowest") and not question.wants_dice:
                columns[place] = tuple(map(OF_DICE[question.function], columns[place]))
        return gathered(zip(*columns, strict=True), found)


class Derived(Table):
    def __init__(self, source: Table, kept: Sequence[str], formulas: Mapping[str, Node]) -> None:
        self._source, self._kept = source, kept
        self._formulas = [Formula(formula, source.columns) for formula in formulas.values()]
        inputs = (name for formula in self._formulas for name in formula.inputs)
        super().__init__([*kept, *formulas], inputs, source)

    def _work_out(self, known: Known) -> Rows:
        source = self._source.rows(known)
        spend(100 + len(source) * (len(self._source.columns) + 2 * len(self.columns)))
        columns = dict(zip(self._source.columns, zip(*source, strict=True), strict=True))
        sheet = Sheet(columns, len(source), known)
        derived: list[Column] = [columns[name] for name in self._kept]
        derived += [formula.column(sheet) for formula in self._formulas]
        return gathered(zip(*derived, strict=True) if derived else [()] * len(source), source)


class Joined(Table):
    """Each row of one table with each of another.

    With a `meeting`, the last columns of the two become one, such as their sum. A contest of totals
    then has a row for each gap between them, and not for each pair.
    """

    def __init__(self, left: Table, right: Table, meeting: str) -> None:
        own = left.columns[:-1] if meeting else left.columns
        super().__init__([*own, *right.columns], (), left, right)
        self._left, self._right, self._meeting = left, right, meeting

    def _work_out(self, known: Known) -> Rows:
        left, right = self._left.rows(known), self._right.rows(known)
        if not self._meeting:
            spend(len(left) * len(right) * len(self.columns))
            return combined(left, right, lambda ours, theirs: ours + theirs)
        rows, others = {}, _by_last_column(right).items()
        for start, ours in _by_last_column(left).items():
            for rest, theirs in others:
                met = _MEETINGS[self._meeting](ours, theirs)
                spend(40 + len(met) * (4 + len(self.columns)))
                rows.update({(*start, *rest, number): each for number, each in met.items()})
        return rows


_MEETINGS: Mapping[str, Callable[[Weights[int], Weights[int]], Weights[int]]] = {
    "sum": added,
    "difference": subtracted,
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
