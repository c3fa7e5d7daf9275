"""Whether a formula makes sense, found without working it out."""

from collections.abc import Mapping
from difflib import get_close_matches
from enum import Enum

from engine.language import tree
from engine.language.errors import PlacedError
from engine.language.functions import OF_DICE


class Kind(Enum):
    NUMBER = "a number"
    CONDITION = "a condition, such as total >= 10"
    DICE = "dice"  # They serve as their sum wherever a number is wanted.


def kind_of(node: tree.Node, names: Mapping[str, Kind]) -> Kind:
    """Raises `PlacedError` at an unknown name, or at one kind of thing where another belongs."""

    def each_must_be(kind: Kind, *nodes: tree.Node) -> list[Kind]:
        return [expect(kind, each, names) for each in nodes]

    match node:
        case tree.Name(name):
            if name not in names:
                close = get_close_matches(name, names, n=1)
                hint = f"; the nearest is “{close[0]}”" if close else ""
                raise PlacedError(f"“{name}” is not a name that is known here{hint}", node.at)
            return names[name]
        case tree.Labelled(operand):
            return kind_of(operand, names)
        case tree.Not() | tree.Logic():
            each_must_be(Kind.CONDITION, *node.children)
            return Kind.CONDITION
        case tree.If(condition, then, otherwise):
            expect(Kind.CONDITION, condition, names)
            first = kind_of(then, names)
            second = expect(first if first is Kind.CONDITION else Kind.NUMBER, otherwise, names)
            return first if first is second else Kind.NUMBER
        case tree.Tally(left, right):
            expect(Kind.DICE, left, names)
            expect(Kind.NUMBER, right, names)
            return Kind.NUMBER
        case tree.Call(function, arguments) if function in OF_DICE:
            each_must_be(Kind.DICE, *arguments)
            return Kind.NUMBER
    kinds = each_must_be(Kind.NUMBER, *node.children)
    match node:
        case tree.Compare():
            return Kind.CONDITION
        case tree.Dice(counting=None) | tree.Group(counting=None):
            return Kind.DICE
        case tree.Sum() if set(kinds) == {Kind.DICE}:
            return Kind.DICE
    return Kind.NUMBER


def expect(wanted: Kind, node: tree.Node, names: Mapping[str, Kind]) -> Kind:
    """The node's kind, which must serve as the one that is wanted."""
    found = kind_of(node, names)
    if found is not wanted and (found, wanted) != (Kind.DICE, Kind.NUMBER):
        what = f"“{node.name}”" if isinstance(node, tree.Name) else "this"
        problem = f"expected {wanted.value}, but {what} is {found.value.partition(',')[0]}"
        raise PlacedError(problem, node.at)
    return found
