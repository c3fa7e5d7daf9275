"""What a text means. Nodes are frozen and hashable, and are equal wherever they were written."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, cast

Comparison = Literal["==", "!=", "<", "<=", ">", ">="]
Rounding = Literal["", "floor", "ceil", "round"]

COMPARISONS: Mapping[Comparison, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Node:
    at: int = field(default=0, kw_only=True, compare=False, repr=False)  # Its place in the text.

    @property
    def children(self) -> tuple["Node", ...]:
        """In the order in which they are written, and thrown."""
        return ()


@dataclass(frozen=True)
class Number(Node):
    value: int


@dataclass(frozen=True)
class Name(Node):
    """A rulebook's `rating` or `other.rating`, dot and all, or a typed `@Agility` without its @."""

    name: str


@dataclass(frozen=True)
class Match:
    """The numbers that a modifier picks out."""

    comparison: Comparison
    number: int
    span: tuple[int, int] = field(default=(0, 0), compare=False, repr=False)

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.number)


def _any_holds(matches: tuple[Match, ...], value: int) -> bool:
    return matches[0].holds(value) if len(matches) == 1 else any(m.holds(value) for m in matches)


@dataclass(frozen=True)
class Keep:
    """Keeps, or drops, the highest or lowest `count`. With fewer than that, it takes them all."""

    count: Node
    highest: bool = True
    drops: bool = False


@dataclass(frozen=True)
class Explode:
    """A die that matches any of `on`, or without those shows its highest face, throws another.

    With `!` that is a die of its own, with `!!` it adds to the same die, and with `!p` it is a die
    of its own that is worth 1 less than it shows. What it shows may explode in turn.
    """

    on: tuple[Match, ...] = ()
    style: Literal["!", "!!", "!p"] = "!"
    at: int = field(default=0, compare=False, repr=False)

    def matches(self, value: int, highest: int) -> bool:
        return _any_holds(self.on, value) if self.on else value == highest


@dataclass(frozen=True)
class Reroll:
    on: tuple[Match, ...]
    once: bool
    at: int = field(default=0, compare=False, repr=False)

    def matches(self, value: int) -> bool:
        return _any_holds(self.on, value)


@dataclass(frozen=True)
class Bound:
    """Holds each die at or above `number` if it is a minimum, and otherwise at or below it."""

    number: int
    is_minimum: bool

    def held(self, value: int) -> int:
        return max(value, self.number) if self.is_minimum else min(value, self.number)


Modifier = Keep | Explode | Reroll | Bound


@dataclass(frozen=True)
class Counting:
    """Makes a number of dice: one for each success, less one for each failure."""

    success: Match
    failure: Match | None = None
    is_bare: bool = field(default=False, compare=False, repr=False)  # `>=7`, and not `cs>=7`.

    def score(self, value: int) -> int:
        return self.success.holds(value) - bool(self.failure and self.failure.holds(value))


@dataclass(frozen=True)
class Dice(Node):
    """Modifiers apply in order, each to the dice that those before it left. Counting comes last.

    The `faces` of Fate dice are `Number(FATE)`. Those of `d66` are `Number(6)`, with `digits` set.
    """

    count: Node
    faces: Node
    modifiers: tuple[Modifier, ...] = ()
    counting: Counting | None = None
    digits: bool = False  # Each die is two, read as tens and units.

    @property
    def children(self) -> tuple[Node, ...]:
        kept = (each.count for each in self.modifiers if isinstance(each, Keep))
        return self.count, self.faces, *kept


@dataclass(frozen=True)
class Group(Node):
    """`{1d8, 1d6}kh1`, in which each item's total stands as one die."""

    items: tuple[Node, ...]
    modifiers: tuple[Keep, ...] = ()
    counting: Counting | None = None

    @property
    def children(self) -> tuple[Node, ...]:
        return *self.items, *(keep.count for keep in self.modifiers)


@dataclass(frozen=True)
class Sum(Node):
    """What is subtracted is a `Negative` term. A sum of nothing but dice is all of those dice."""

    terms: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.terms


@dataclass(frozen=True)
class Unary(Node):
    operand: Node

    @property
    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(frozen=True)
class Negative(Unary):
    pass


@dataclass(frozen=True)
class Not(Unary):
    pass


@dataclass(frozen=True)
class Labelled(Unary):
    label: str


@dataclass(frozen=True)
class Binary(Node):
    left: Node
    right: Node

    @property
    def children(self) -> tuple[Node, ...]:
        return self.left, self.right


@dataclass(frozen=True)
class Product(Binary):
    pass


@dataclass(frozen=True)
class Quotient(Binary):
    rounding: Rounding = ""  # The function that it stands directly in.


@dataclass(frozen=True)
class Compare(Binary):
    comparison: Comparison


@dataclass(frozen=True)
class Tally(Binary):
    """`count(left >= right)`: how many of the dice on the left match."""

    comparison: Comparison


@dataclass(frozen=True)
class Logic(Binary):
    """The right is worked out only if the left leaves the answer open."""

    word: Literal["and", "or"]


@dataclass(frozen=True)
class If(Node):
    """Only the chosen branch is worked out, or thrown."""

    condition: Node
    then: Node
    otherwise: Node

    @property
    def children(self) -> tuple[Node, ...]:
        return self.condition, self.then, self.otherwise


@dataclass(frozen=True)
class Call(Node):
    """One of `functions.OF_NUMBERS` or `functions.OF_DICE`."""

    function: str
    arguments: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.arguments


def walk(node: Node) -> Iterator[Node]:
    """The node and all beneath it, from left to right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.children)


def names_in(node: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.name for each in walk(node) if isinstance(each, Name)))


def has_dice(node: Node) -> bool:
    return any(isinstance(each, Dice) for each in walk(node))


def rewritten(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """A copy, from left to right, in which each node that `change` answers for is that answer."""

    def within(part: Any) -> Any:
        if isinstance(part, Node):
            return change(part) or (copy_of(part) if part.children else part)
        if isinstance(part, tuple):
            return tuple(map(within, part))
        return copy_of(part) if isinstance(part, Keep) else part

    def copy_of(part: Any) -> Any:
        return type(part)(**{name: within(each) for name, each in vars(part).items()})

    return cast(Node, within(node))
