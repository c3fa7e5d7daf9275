"""A rulebook's test: how one side throws, and how one side or two are judged."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.dice import Draw
from engine.language import (
    DiceError,
    Die,
    Node,
    Replay,
    Thrower,
    Value,
    evaluate,
    faces_after,
    names_in,
    total_of,
)
from engine.rulebooks.parts import Choice

OTHER = "other."

# `rating`, `modifier`, each list's key and each choice's key. Any left out takes its default.
Inputs = Mapping[str, int]


@dataclass(frozen=True)
class Result:
    outcome: str
    when: Node | None  # The last has none.


@dataclass(frozen=True)
class Opposed:
    results: tuple[Result, ...]
    margin: Node | None = None
    amount: Node | None = None  # The test's own, unless the rulebook gives another here.


@dataclass(frozen=True)
class Side:
    """One side's throw, worked out."""

    inputs: Inputs
    thrown: tuple[Die, ...]  # Each is labelled with its name in the test's `dice`.
    groups: Mapping[str, Value]
    values: Mapping[str, int]  # A condition's is a bool.
    names: Mapping[str, Value]  # All that a formula can use.

    @property
    def dice(self) -> tuple[int, ...]:
        """As they are stored, and typed."""
        return tuple(die.value for die in self.thrown)


@dataclass(frozen=True)
class Judgement:
    outcome: str
    amount: int | None = None
    margin: int | None = None


@dataclass(frozen=True, eq=False)
class Test:
    """Numbers that make a roll impossible, and dice that do not fit, raise `DiceError`."""

    __test__ = False  # Or pytest would take it for one of its own.

    key: str
    label: str
    picks: tuple[str, ...]
    choices: Mapping[str, Choice]
    defaults: Inputs
    dice: Mapping[str, Node]
    values: Mapping[str, Node]
    amount: Node | None
    results: tuple[Result, ...]
    opposed: Opposed | None
    ranking: tuple[str, ...]  # The rulebook's outcomes, best first.
    text: str = ""  # How it is played, in the GM's words.

    def known(self, inputs: Inputs) -> dict[str, Value]:
        """What is known before a die is thrown: the inputs, and the values that use no dice."""
        names: dict[str, Value] = {**self._filled(inputs)}
        for name, formula in self._early_values.items():
            names[name] = evaluate(formula, names)
        return names

    def throw(self, inputs: Inputs, draw: Draw) -> Side:
        names = self.known(inputs)
        thrower = Thrower(draw, names)
        for name, formula in self.dice.items():
            thrower.label = name
            names[name] = thrower.value(formula)
        for name, formula in self.values.items():
            if name not in names:
                names[name] = thrower.value(formula)
        return Side(
            self._filled(inputs),
            thrower.dice,
            groups={name: names[name] for name in self.dice},
            values={name: total_of(names[name]) for name in self.values},
            names=names,
        )

    def resolve(self, inputs: Inputs, dice: Sequence[int]) -> Side:
        """Read dice that were typed or stored."""
        replay = Replay(dice)
        side = self.throw(inputs, replay)
        replay.finish()
        return side

    def next_faces(self, inputs: Inputs, dice: Sequence[int]) -> tuple[int, ...]:
        """The faces of the die that follows these, or nothing once the side has thrown them all."""
        return faces_after(dice, lambda draw: self.throw(inputs, draw))

    def judge(self, side: Side, other: Side | None = None) -> Judgement:
        """With two sides, the outcome is the first one's."""
        if other is None:
            return Judgement(_first(self.results, side.names), _number(self.amount, side.names))
        opposed = self.contest
        names = {**side.names, **{OTHER + name: value for name, value in other.names.items()}}
        return Judgement(
            _first(opposed.results, names),
            amount=_number(opposed.amount, names),
            margin=_number(opposed.margin, names),
        )

    def outcomes(self, opposed: bool = False) -> tuple[str, ...]:
        """Those that its results name, best first."""
        results = self.contest.results if opposed else self.results
        named = {result.outcome for result in results}
        return tuple(key for key in self.ranking if key in named)

    def reads(self, opposed: bool = False) -> frozenset[str]:
        """The inputs that count, of either side. A contest seldom reads the difficulty."""
        return self._in_play[opposed].intersection(self.defaults)

    def shown_values(self, opposed: bool = False) -> tuple[str, ...]:
        """The values that count. One that nothing uses is there to be seen, outside contests."""
        return tuple(name for name in self.values if name in self._in_play[opposed])

    @cached_property
    def shaping(self) -> frozenset[str]:
        """The inputs that can change which dice are thrown, or how they are kept."""
        return self._behind(self.dice).intersection(self.defaults)

    @cached_property
    def _early_values(self) -> dict[str, Node]:
        return {
            name: formula
            for name, formula in self.values.items()
            if self._behind([name]).isdisjoint(self.dice)
        }

    @cached_property
    def _in_play(self) -> Mapping[bool, frozenset[str]]:
        alone = self._used_by(self.amount, *(result.when for result in self.results))
        contest: frozenset[str] = frozenset()
        if opposed := self.opposed:
            conditions = (result.when for result in opposed.results)
            contest = self._used_by(opposed.margin, opposed.amount, *conditions)
        return {False: alone | self._behind(self.values.keys() - contest), True: contest}

    def _used_by(self, *formulas: Node | None) -> frozenset[str]:
        used = (name.removeprefix(OTHER) for each in formulas if each for name in names_in(each))
        return self._behind([*self.dice, *used])

    def _behind(self, names: Iterable[str]) -> frozenset[str]:
        """These names, and all that they are worked out from."""
        found = set(names)
        for name in (waiting := list(found)):
            waiting += (new := self._uses.get(name, set()) - found)
            found |= new
        return frozenset(found)

    @cached_property
    def _uses(self) -> Mapping[str, set[str]]:
        return {name: set(names_in(each)) for name, each in {**self.dice, **self.values}.items()}

    def _filled(self, inputs: Inputs) -> dict[str, int]:
        return {name: inputs.get(name, default) for name, default in self.defaults.items()}

    @property
    def contest(self) -> Opposed:
        """`opposed`, for a roll that needs it."""
        if self.opposed is None:
            raise DiceError(f"{self.label} cannot be opposed in this game.")
        return self.opposed


def _first(results: Sequence[Result], names: Mapping[str, Value]) -> str:
    return next(each.outcome for each in results if each.when is None or evaluate(each.when, names))


def _number(formula: Node | None, names: Mapping[str, Value]) -> int | None:
    return None if formula is None else total_of(evaluate(formula, names))
