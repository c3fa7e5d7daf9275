"""Writes a tree as notation that reads back the same."""

import re
from collections.abc import Sequence

from engine.dice import FATE
from engine.language import tree
from engine.language.tree import Node, Number
from engine.notation.parts import Part, Pool

# How tightly each kind of node holds together. One that is too loose for its place gets brackets.
SUM, PRODUCT, SIGNED, LABELLED, ATOM = range(5)


def written_parts(parts: Sequence[Part]) -> str:
    match parts:
        case [tree.Dice() | tree.Group() as alone]:
            return _dice(alone, stands_alone=True)
    signed = (_signed(part, PRODUCT if place else SIGNED) for place, part in enumerate(parts))
    return " ".join(signed).removeprefix("+ ")


def written_target(comparison: tree.Comparison, number: Node) -> str:
    return f" vs {'' if comparison == '>=' else comparison.replace('==', '=')}{written(number)}"


def written(node: Node, tightness: int = SUM) -> str:
    text, own = _written(node)
    return text if own >= tightness else f"({text})"


def _signed(part: Part, tightness: int) -> str:
    """`tightness` is what a minus needs after it: `− 7 / 2` at the start would be −4."""
    match part:
        case int():
            return f"{'−' if part < 0 else '+'} {abs(part)}"
        case Pool():
            return f"{'−' if part.sign < 0 else '+'} {part}"
        case tree.Negative(operand):
            return f"− {written(operand, tightness)}"
    return f"+ {written(part, PRODUCT)}"


def _written(node: Node) -> tuple[str, int]:
    match node:
        case Number(value):
            return str(value), ATOM
        case tree.Name(name):
            return f"@{name}" if re.fullmatch(r"\w+", name) else f'@"{name}"', ATOM
        case tree.Dice() | tree.Group():
            return _dice(node), ATOM
        case tree.Call(function, arguments):
            return f"{function}({', '.join(map(written, arguments))})", ATOM
        case tree.Labelled(operand, label):
            return f"{written(operand, ATOM)}[{label}]", LABELLED
        case tree.Negative(operand):
            return f"−{written(operand, SIGNED)}", SIGNED
        case tree.Product(left, right):
            return f"{written(left, PRODUCT)} × {written(right, SIGNED)}", PRODUCT
        case tree.Quotient(left, right, rounding):
            text = f"{written(left, PRODUCT)} / {written(right, SIGNED)}"
            return (f"{rounding}({text})", ATOM) if rounding else (text, PRODUCT)
        case tree.Sum((first, *rest)):
            return " ".join([written(first), *(_signed(term, PRODUCT) for term in rest)]), SUM
    raise TypeError(f"{node} is not typed notation.")


def _dice(node: tree.Dice | tree.Group, *, stands_alone: bool = False) -> str:
    if isinstance(node, tree.Group):
        text = f"{{{', '.join(map(written, node.items))}}}"
    else:
        text = f"{_amount(node.count)}d{_faces(node)}"
    text += "".join(map(_modifier, node.modifiers))
    if counting := node.counting:
        # A bare comparison may seem to be the whole total's, or an explosion's.
        is_bare = counting.is_bare and stands_alone and not text.endswith(("!", "!p"))
        text += _match(counting.success, "=") if is_bare else f"cs{_match(counting.success)}"
        text += f"f{_match(counting.failure)}" if counting.failure else ""
    return text


def _amount(node: Node) -> str:
    return str(node.value) if isinstance(node, Number) else f"({written(node)})"


def _faces(dice: tree.Dice) -> str:
    if dice.digits:
        return "66"
    if isinstance(dice.faces, Number):
        return {FATE: "F", 66: "(66)"}.get(dice.faces.value) or _amount(dice.faces)
    return _amount(dice.faces)


def _modifier(modifier: tree.Modifier) -> str:
    match modifier:
        case tree.Keep(count, highest, drops):
            return f"{'d' if drops else 'k'}{'h' if highest else 'l'}{_amount(count)}"
        case tree.Explode(on, style):
            return "".join(style + _match(match) for match in on) or style
        case tree.Reroll(on, once):
            return "".join(("ro" if once else "rr") + _match(match) for match in on)
        case tree.Bound(number, is_minimum):
            return f"{'min' if is_minimum else 'max'}{number}"


def _match(match: tree.Match, equals: str = "") -> str:
    sign = match.comparison.replace("==", "=" if match.number < 0 else equals)
    return f"{sign}{match.number}".replace("-", "−")
