"""The least and most that each part can come to, so that a roll is refused before it is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from engine.dice import FATE
from engine.language import PlacedError, limits, tree
from engine.language.checks import check_dice, numbers_of, worth_after
from engine.language.functions import OF_NUMBERS, divide
from engine.language.tree import Node, Number

Extent = tuple[int, int]


def value_of(name: tree.Name, values: Mapping[str, int]) -> int:
    if name.name not in values:
        raise PlacedError(f"there is no number called “{name.name}”", name.at)
    if abs(value := values[name.name]) > limits.MAX_NUMBER:
        problem = f"a number is at most {limits.MAX_NUMBER:,}, and {name.name} is {value:,}"
        raise PlacedError(problem, name.at)
    return value


class Survey:
    """One pass over a roll, which raises `PlacedError` if it could pass a limit.

    Without `values`, it passes over whatever depends on a name.
    """

    def __init__(self, root: Node, repeats: int, values: Mapping[str, int] | None = None) -> None:
        self.runs: list[tree.Dice] = []
        self._repeats = repeats
        self._values = values
        self._dice = 0
        if (extent := self._of(root)) and repeats > 1:
            _limited((extent[0] * repeats, extent[1] * repeats), root)

    def _of(self, node: Node) -> Extent | None:
        """None while it waits for the value of a name."""
        if isinstance(node, Number):
            return node.value, node.value
        if isinstance(node, tree.Name):
            return None if self._values is None else (value := value_of(node, self._values), value)
        inner = list(map(self._of, node.children))
        if isinstance(node, tree.Dice):
            self.runs.append(node)
            if inner[0]:
                self._count(node, *inner[0])
        return None if None in inner else _limited(_extent(node, cast(list[Extent], inner)), node)

    def _count(self, dice: tree.Dice, fewest: int, most: int) -> None:
        if fewest < 0 or not 1 <= most <= limits.MAX_DICE:
            raise PlacedError(limits.DICE_ALLOWED + _but(dice.count, fewest, most), dice.at)
        self._dice += most * self._repeats * (2 if dice.digits else 1)
        if self._dice > limits.MAX_DICE:
            raise PlacedError(limits.TOO_MANY_DICE, dice.at)


def _extent(node: Node, inner: Sequence[Extent]) -> Extent:
    if isinstance(node, tree.Dice):
        return _of_dice(node, *inner)
    lows, highs = zip(*inner, strict=True)
    match node:
        case tree.Sum():
            return sum(lows), sum(highs)
        case tree.Negative():
            return -highs[0], -lows[0]
        case tree.Product():
            corners = [left * right for left in inner[0] for right in inner[1]]
            return min(corners), max(corners)
        case tree.Quotient():
            _check_divisor(node.right, *inner[1])
            corners = [divide(a, b, node.rounding) for a in inner[0] for b in inner[1]]
            return min(corners), max(corners)
        case tree.Group(items):
            size = len(items)
            each = min(lows[:size]), max(highs[:size])
            return _of_members(node, (size, size), each, inner[size:])
        case tree.Call("mod", (_, divisor)):
            _check_divisor(divisor, *inner[1])
            if lows != highs:
                return min(lows[1] + 1, 0), max(highs[1] - 1, 0)
        case tree.Call("abs"):
            return max(lows[0], -highs[0], 0), max(-lows[0], highs[0])
    if isinstance(node, tree.Call):
        return OF_NUMBERS[node.function](*lows), OF_NUMBERS[node.function](*highs)
    return inner[0]


def _of_dice(dice: tree.Dice, count: Extent, faces: Extent, *keeps: Extent) -> Extent:
    if not (isinstance(dice.count, Number) and isinstance(dice.faces, Number)):
        _check_worked_out(dice, count, faces)
    elif not 1 <= faces[0] <= limits.MAX_FACES and faces[0] != FATE:
        raise PlacedError(limits.FACES_ALLOWED, dice.faces.at)
    numbers = numbers_of(dice, faces[1])
    each = numbers[0], numbers[-1]
    for modifier in dice.modifiers:
        each = worth_after(modifier, *each, numbers)
    return _of_members(dice, count, each, keeps)


def _check_worked_out(dice: tree.Dice, count: Extent, faces: Extent) -> None:
    fewest, most = faces
    if (fewest < 1 or most > limits.MAX_FACES) and dice.faces != Number(FATE):
        raise PlacedError(limits.FACES_ALLOWED + _but(dice.faces, *faces), dice.faces.at)
    for modifier in dice.modifiers:
        if fewest < most and isinstance(modifier, tree.Explode | tree.Reroll):
            problem = "dice whose faces are rolled for cannot explode or be rerolled"
            raise PlacedError(problem, modifier.at)
    check_dice(replace(dice, count=Number(count[1]), faces=Number(most)))


def _of_members(
    node: tree.Dice | tree.Group, count: Extent, each: Extent, keeps: Sequence[Extent]
) -> Extent:
    """`keeps` has the extent of the number in each modifier that keeps or drops."""
    fewest, most = count
    unread = iter(keeps)
    for modifier in node.modifiers:
        if isinstance(modifier, tree.Explode) and modifier.style != "!!":
            most *= 1 + limits.MAX_AGAIN
        elif isinstance(modifier, tree.Keep):
            low, high = next(unread)
            if low < 1:
                raise PlacedError("keep or drop at least 1", modifier.count.at)
            if modifier.drops:
                fewest, most = max(fewest - high, 0), max(most - low, 0)
            else:
                fewest, most = min(fewest, low), min(most, high)
    low, high = (-bool(node.counting.failure), 1) if node.counting else each
    return min(low * fewest, low * most), max(high * fewest, high * most)


def _check_divisor(node: Node, low: int, high: int) -> None:
    if low <= 0 <= high:
        raise PlacedError(f"this {'would' if low == high else 'could'} divide by zero", node.at)


def _limited(extent: Extent, node: Node) -> Extent:
    if extent[0] < -limits.MAX_TOTAL or extent[1] > limits.MAX_TOTAL:
        raise PlacedError(limits.TOO_LARGE, node.at)
    return extent


def _but(node: Node, low: int, high: int) -> str:
    """Says what a number comes to, where that is not plain to see."""
    if isinstance(node, Number):
        return ""
    amount = f"{low:,}" if low == high else f"{low:,} to {high:,}"
    return f", and this comes to {amount.replace('-', '−')}"
