from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType

from engine.dice import Draw
from engine.language import DiceError, Die, Replay, Thrower, evaluate, faces_after, total_of
from engine.language.limits import UNLIMITED, USUAL, Limits
from engine.language.tree import (
    COMPARISONS,
    Comparison,
    Dice,
    Explode,
    Labelled,
    Name,
    Negative,
    Node,
    Number,
    Reroll,
    has_dice,
    names_in,
    rewritten,
    walk,
)
from engine.notation.extents import Survey, value_of
from engine.notation.parts import Part, part_of, tree_of
from engine.notation.subtotals import Sharer
from engine.notation.words import in_words, target_in_words
from engine.notation.writing import written_parts, written_target

Values = Mapping[str, int]  # By the names in `Expression.names`.

NO_VALUES: Values = MappingProxyType({})


@dataclass(frozen=True)
class Target:
    """The total succeeds if it stands to the number, which has no dice, as `comparison` says."""

    comparison: Comparison
    number: Node


@dataclass(frozen=True)
class Result:
    dice: tuple[Die, ...]
    total: int  # Of all the repeats together.
    totals: tuple[int, ...] = field(default=(), compare=False)
    target: int | None = field(default=None, compare=False)
    successes: tuple[bool, ...] = field(default=(), compare=False)  # One for each total.
    subtotals: Mapping[str, int] = field(default_factory=dict, compare=False)

    @property
    def success(self) -> bool | None:
        """None without a target, and for repeats, which succeed or fail one by one."""
        return self.successes[0] if len(self.successes) == 1 else None


@dataclass(frozen=True)
class Expression:
    parts: tuple[Part, ...]
    repeats: int = 1
    target: Target | None = None
    label: str = ""

    def __str__(self) -> str:
        """In one standard spelling, without the roll's label."""
        text = written_parts(self.parts)
        if self.target:
            text += written_target(self.target.comparison, self.target.number)
        return text if self.repeats == 1 else f"{self.repeats}x {text}"

    @cached_property
    def tree(self) -> Node:
        """What makes one total."""
        return tree_of(self.parts)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Those written with @, in order."""
        nodes = [part for part in self.parts if isinstance(part, Node)]
        nodes += [self.target.number] if self.target else []
        return tuple(dict.fromkeys(name for node in nodes for name in names_in(node)))

    @property
    def words(self) -> str:
        sentences = [f"Roll {in_words(self.tree)}."]
        if self.target:
            sentences.append(target_in_words(self.target.comparison, self.target.number))
        if self.repeats > 1:
            sentences.append(f"Do this {self.repeats} times.")
        if self.label:
            sentences.append(f"Call it “{self.label}”.")
        return " ".join(sentences)

    @property
    def faces(self) -> list[int]:
        """The faces of each die that the text alone settles, in order.

        Unless the expression `is_fixed`, others may be thrown between and after these.
        """
        return list(self._faces)

    @cached_property
    def _faces(self) -> tuple[int, ...]:
        faces: list[int] = []
        for dice in filter(_is_settled, _runs_of_dice(self.tree)):
            count = total_of(evaluate(dice.count, {})) * (2 if dice.digits else 1)
            faces += [total_of(evaluate(dice.faces, {}))] * count
        return tuple(faces) * self.repeats

    @cached_property
    def is_fixed(self) -> bool:
        """Whether it throws exactly `faces`, however they fall."""
        return all(
            _is_settled(dice)
            and not any(isinstance(each, Explode | Reroll) for each in dice.modifiers)
            for dice in _runs_of_dice(self.tree)
        )

    @cached_property
    def _has_labels(self) -> bool:
        return any(isinstance(node, Labelled) for node in walk(self.tree))

    @property
    def _limits(self) -> Limits:
        """Plain parts hold no surprises. `parse` limits them, and a program may build any."""
        return USUAL if any(isinstance(part, Node) for part in self.parts) else UNLIMITED

    @property
    def without_target(self) -> "Expression":
        return replace(self, target=None)

    def filled(self, values: Values, *, labelled: bool = True) -> "Expression":
        """With each @name as its number. Unless `labelled`, no label of any kind is left."""
        self.check(values)

        def change(node: Node) -> Node | None:
            if isinstance(node, Labelled) and not labelled:
                return rewritten(node.operand, change)
            if not isinstance(node, Name):
                return None
            value = value_of(node, values)
            number: Node = Number(abs(value))
            if labelled:
                number = Labelled(number, node.name.replace("[", "(").replace("]", ")"))
            return Negative(number) if value < 0 else number

        target = self.target and replace(self.target, number=rewritten(self.target.number, change))
        parts = (part_of(rewritten(p, change)) if isinstance(p, Node) else p for p in self.parts)
        return Expression(tuple(parts), self.repeats, target, self.label if labelled else "")

    def check(self, values: Values) -> None:
        """Raises `DiceError` if a name has no value, or these values would pass a limit."""
        if self.names:
            Survey(self.tree, self.repeats, values)
            if self.target:
                Survey(self.target.number, 1, values)

    def throw(self, draw: Draw, values: Values = NO_VALUES) -> Result:
        self.check(values)
        thrower = (Sharer if self._has_labels else Thrower)(draw, values, self._limits)
        totals = []
        for repeat in range(self.repeats):
            thrower.repeat = repeat
            totals.append(thrower.number(self.tree))
        target, successes = None, []
        if self.target:
            target = total_of(evaluate(self.target.number, values))
            successes = [COMPARISONS[self.target.comparison](total, target) for total in totals]
        subtotals = thrower.subtotals if isinstance(thrower, Sharer) else {}
        return Result(thrower.dice, sum(totals), tuple(totals), target, tuple(successes), subtotals)

    def resolve(self, dice: Sequence[int], values: Values = NO_VALUES) -> Result:
        """Reads dice that have been thrown already, in the order in which `throw` draws them."""
        if self.is_fixed and len(dice) != (count := len(self._faces)):
            takes = "1 die" if count == 1 else f"{count} dice"
            raise DiceError(f"{self.without_target} takes {takes}, not {len(dice)}.")
        replay = Replay(dice)
        result = self.throw(replay, values)
        replay.finish()
        return result

    def next_faces(self, dice: Sequence[int], values: Values = NO_VALUES) -> tuple[int, ...]:
        """The faces of one or more dice that follow these, or none once the roll is whole."""
        if self.is_fixed:
            return self._faces[len(dice) :]
        return faces_after(dice, lambda draw: self.throw(draw, values))


def _runs_of_dice(tree: Node) -> list[Dice]:
    return [node for node in walk(tree) if isinstance(node, Dice)]


def _is_settled(dice: Dice) -> bool:
    return not any(names_in(node) or has_dice(node) for node in dice.children)
