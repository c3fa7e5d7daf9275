"""Finds what a formula needs to know of the dice.

`highest(pool) + count(pool == 6)` needs two numbers, and not every way that ten dice can fall. So
each reading of a group becomes a name, as does each value on the way. The formulas that are left
are ordinary ones, for the evaluator that resolves real dice.
"""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from engine.chances.budget import spend
from engine.language import Node, names_in
from engine.language.functions import OF_DICE
from engine.language.tree import (
    Call,
    Comparison,
    Group,
    If,
    Labelled,
    Name,
    Number,
    Sum,
    Tally,
    rewritten,
)
from engine.rulebooks.tests import OTHER, Test


class Question(NamedTuple):
    function: str  # One of `OF_DICE`, "all highest", "all lowest", "count", "total" or "whole".
    comparison: Comparison = "=="
    number: Node | None = None  # What a count compares with, which uses no dice.
    # The answer is dice. For the highest of two groups it is that die of each, if there is one.
    wants_dice: bool = False


TOTAL, WHOLE = Question("total"), Question("whole", wants_dice=True)

# Comparisons with a group's own highest or lowest die that no other worth in it can meet.
_ONLY_TIES = {("highest", "=="), ("highest", ">="), ("lowest", "=="), ("lowest", "<=")}


class Definition(NamedTuple):
    name: str
    formula: Node
    is_dice: bool = False


class Needs:
    """`other.` stays in front of the names of the other side's dice, values and inputs."""

    def __init__(self, formula: Node, test: Test, known: Container[str]) -> None:
        self._known, self._dice, self._values = known, test.dice, test.values
        self._asked: defaultdict[str, dict[Question, str]] = defaultdict(dict)
        self._chancy: set[str] = set()
        self._side = ""
        self._found: list[Definition] = []

        # Each uses only the questions and the definitions before it. The last is the formula.
        self.definitions = self._defined("#answer", formula, TOTAL)
        for value in reversed(list(test.values)):
            for side in OTHER, "":
                self._side = side
                for question, name in self._asked.get(side + value, {}).items():
                    self.definitions[:0] = self._defined(name, test.values[value], question)

        self.used = self._asked.keys()  # The dice and the values that it depends on.
        # For each group of dice, the name of the answer to each question about it.
        self.questions = {
            name: asked
            for name, asked in self._asked.items()
            if name.removeprefix(OTHER) in test.dice
        }

    def _defined(self, name: str, formula: Node, question: Question) -> list[Definition]:
        self._found = []
        last = Definition(name, self._answer(formula, question), question.wants_dice)
        return [*self._found, last]

    def _new_name(self) -> str:
        self._chancy.add(name := f"#{len(self._chancy)}")
        return name

    def _number(self, node: Node) -> Node:
        return rewritten(node, self._change)

    def _change(self, node: Node) -> Node | None:
        if isinstance(node, Number):
            return node
        spend(80)
        match node:
            case Name():
                return self._answer(node, TOTAL)
            case Labelled(operand):
                return self._number(operand)
            case Call(function, (group,)) if function in OF_DICE:
                is_thrown = isinstance(group, Name) and group.name.removeprefix(OTHER) in self._dice
                if is_thrown or function in ("size", "matching"):
                    return self._answer(group, Question(function))
                return Call(function, (self._answer(group, Question(function, wants_dice=True)),))
            case Tally(group, right, comparison):
                number = self._number(right)
                if self._chancy.isdisjoint(names_in(number)):
                    return self._answer(group, Question("count", comparison, number))
                return Tally(self._answer(group, self._to_count(node)), number, comparison)
        return None

    def _to_count(self, tally: Tally) -> Question:
        """The dice that may match a number which is itself thrown. That is most often all."""
        group, number = tally.left, tally.right
        if isinstance(group, Name) and isinstance(number, Name):
            side = OTHER if number.name.startswith(OTHER) else ""
            if group.name.startswith(OTHER) == bool(side):  # A value speaks of its own side.
                group = Name(group.name.removeprefix(side))
                number = self._values.get(number.name.removeprefix(side), number)
        match number:
            case Call(end, (of,)) if of == group and (end, tally.comparison) in _ONLY_TIES:
                return Question(f"all {end}", wants_dice=True)
        return WHOLE

    def _answer(self, node: Node, question: Question) -> Node:
        spend(60)
        if isinstance(node, Name):
            name = self._side + node.name
            if node.name.removeprefix(OTHER) in self._known:
                return _asked_of_whole(Name(name), question)
            asked = self._asked[name]
            return Name(asked.get(question) or asked.setdefault(question, self._new_name()))
        if question is TOTAL:
            return self._number(node)
        match node:
            case Labelled(operand):
                return self._answer(operand, question)
            case If(condition, then, otherwise):
                branches = self._answer(then, question), self._answer(otherwise, question)
                return If(self._number(condition), *branches)
            case Sum(terms) if question.function != "matching":
                parts = Sum(tuple(self._answer(term, question) for term in terms))
                if not question.wants_dice:
                    return parts
                self._found.append(Definition(name := self._new_name(), parts, is_dice=True))
                return Name(name)
            case Group():
                return _asked_of_whole(self._number(node), question)
        return _asked_of_whole(self._answer(node, WHOLE), question)


def _asked_of_whole(dice: Node, question: Question) -> Node:
    if question.number:
        return Tally(dice, question.number, question.comparison)
    if question.function in ("size", "matching"):
        return Call(question.function, (dice,))
    return dice
