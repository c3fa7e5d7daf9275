"""A formula for what a test yields, such as `1d8 + @Might + Hits`. It need not have dice."""

import re
from collections.abc import Mapping
from dataclasses import replace

from engine.dice import Draw
from engine.language import DiceError, Thrower, tree
from engine.notation.expression import Expression, Result
from engine.notation.parts import parts_of
from engine.notation.reading import parse

HITS, MARGIN = "hits", "margin"

# Either word needs no @. The first branch passes over labels and quoted names.
_BARE = re.compile(rf'\[[^\]]*\]|["“„”][^"“”]*["“”]|(?<![@\w])({HITS}|{MARGIN})\b', re.IGNORECASE)


def read_amount(text: str) -> Expression:
    marked = _BARE.sub(lambda found: f"@{found[1]}" if found[1] else found[0], text)
    expression = parse(marked, needs_dice=False)
    if expression.target or expression.repeats > 1:
        raise DiceError("An amount is one total, with no target and no repeats.")
    if label := expression.label:
        raise DiceError(
            f"“{label}” is no part of the sum. Add a trait with + @, as in 1d8 + @Might, "
            "or put a label in square brackets, as in 1d8[fire]."
        )
    return expression


def throw_amount(expression: Expression, draw: Draw, values: Mapping[str, int]) -> Result:
    """Unlike free dice it may come to no dice at all, as `(Hits)d6` does with 0 Hits."""
    thrower = Thrower(draw, values)
    total = thrower.number(expression.tree)
    return Result(thrower.dice, total)


def written_amount(expression: Expression, values: Mapping[str, int]) -> str:
    """With each name as its number: `1d8 + 3[Might]`."""

    def filled(node: tree.Node) -> tree.Node | None:
        if not isinstance(node, tree.Name):
            return None
        value, label = values[node.name], node.name.replace("[", "(").replace("]", ")")
        number = tree.Labelled(tree.Number(abs(value)), label)
        return tree.Negative(number) if value < 0 else number

    return str(replace(expression, parts=parts_of(tree.rewritten(expression.tree, filled))))
