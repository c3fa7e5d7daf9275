"""Makes the tree while the parser reads. Each method is named for a rule of the grammar."""

import re
from dataclasses import dataclass, replace
from typing import Any, cast

from lark import Token

from engine.dice import FATE
from engine.language import tree
from engine.language.checks import check_dice, check_group
from engine.language.errors import PlacedError
from engine.language.functions import OF_DICE
from engine.language.limits import DICE_ALLOWED, FACES_ALLOWED, MAX_DICE, MAX_FACES
from engine.language.modifiers import read_modifiers
from engine.language.tokens import comparison_in, number_in, start_of
from engine.language.tree import Node, Number

Parts = list[Any]  # The tokens and nodes that a rule matched.

# How many arguments each function takes, and how it is used.
USAGE = {
    "min": (range(2, 100), "min(1, 2); a rulebook reads the lowest die with lowest(pool)"),
    "max": (range(2, 100), "max(1, 2); a rulebook reads the highest die with highest(pool)"),
    "abs": ([1], "abs(-1)"),
    "mod": ([2], "mod(7, 2)"),
    **{name: ([1], f"{name}(7 / 2)") for name in ("floor", "ceil", "round")},
    **{name: ([1], f"{name}(pool)") for name in OF_DICE},
    "count": ([1], "count(pool >= 5)"),
    "if": ([3], "if(rating > 0, 1, 2)"),
}

_DICE = re.compile(r"([0-9]*)\s*.\s*(.+)")
_MIRRORED: dict[str, tree.Comparison] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Builder:
    plain_d66: bool = False

    def number(self, parts: Parts) -> Node:
        return number_in(parts[0].value, parts[0].start_pos)

    def name(self, parts: Parts) -> Node:
        return tree.Name(parts[0].value.lower(), at=parts[0].start_pos)

    def labelled(self, parts: Parts) -> Node:
        operand, token = parts
        label = " ".join(token[1:-1].split())
        return tree.Labelled(operand, label, at=operand.at) if label else cast(Node, operand)

    def sign(self, parts: Parts) -> Node:
        return _signed(*parts)

    def addition(self, parts: Parts) -> Node:
        left, sign, right = parts
        earlier = left.terms if isinstance(left, tree.Sum) else (left,)
        return tree.Sum((*earlier, _signed(sign, right)), at=left.at)

    def multiplication(self, parts: Parts) -> Node:
        return tree.Product(*parts, at=parts[0].at)

    def division(self, parts: Parts) -> Node:
        return tree.Quotient(*parts, at=parts[0].at)

    def comparison(self, parts: Parts) -> Node:
        left, sign, right = parts
        return tree.Compare(left, right, comparison_in(sign), at=left.at)

    def logic(self, parts: Parts) -> Node:
        left, word, right = parts
        return tree.Logic(left, right, word.lower(), at=left.at)

    def negation(self, parts: Parts) -> Node:
        return tree.Not(parts[1], at=parts[0].start_pos)

    def items(self, parts: Parts) -> tuple[Node, ...]:
        return tuple(parts)

    def call(self, parts: Parts) -> Node:
        token, arguments = parts
        function, at, first = token.casefold(), token.start_pos, arguments[0]
        if function == "sum":
            raise PlacedError("dice stand for their sum already, so leave “sum” out", at)
        if function not in USAGE:
            raise PlacedError(f"“{token}” is not a function that is known here", at)
        counts, example = USAGE[function]
        is_misused = function == "count" and not isinstance(first, tree.Compare)
        if is_misused or len(arguments) not in counts:
            raise PlacedError(f"“{function}” is used as in {example}", at)
        match function:
            case "if":
                return tree.If(*arguments, at=at)
            case "count" if isinstance(first.left, Number):
                mirrored = _MIRRORED.get(first.comparison, first.comparison)
                return tree.Tally(first.right, first.left, mirrored, at=at)
            case "count":
                return tree.Tally(first.left, first.right, first.comparison, at=at)
            case "floor" | "ceil" | "round":
                is_open = isinstance(first, tree.Quotient) and not first.rounding
                return cast(Node, replace(first, rounding=function) if is_open else first)
        return tree.Call(function, arguments, at=at)

    def group(self, parts: Parts) -> Node:
        brace, items, *written = parts
        modifiers, counting = read_modifiers(written)
        keeps = tuple(each for each in modifiers if isinstance(each, tree.Keep))
        if keeps != modifiers:
            problem = "totals in braces can only be kept, dropped or counted"
            raise PlacedError(problem, written[0].start_pos)
        group = tree.Group(items, keeps, counting, at=brace.start_pos)
        check_group(group)
        return group

    def dice(self, parts: Parts) -> Node:
        count: Node
        if isinstance(parts[0], Token) and parts[0].type == "DICE":
            count, faces = _count_and_faces(parts[0])
            is_bracketed, written = False, parts[1:]
        else:
            count = _count(parts)
            die, *written = parts
            is_bracketed = die.type == "OPEN_DIE"
            faces = written.pop(0) if is_bracketed else _count_and_faces(die)[1]
        digits = not is_bracketed and faces.value == 66 and not self.plain_d66
        if digits:
            faces = Number(6, at=faces.at)
        if not written:
            return tree.Dice(count, faces, (), None, digits, at=count.at)
        dice = tree.Dice(count, faces, *read_modifiers(written), digits, at=count.at)
        check_dice(dice)
        return dice


def _signed(sign: Token, operand: Node) -> Node:
    if sign.value == "+":
        return operand
    if isinstance(operand, tree.Negative):
        return operand.operand
    return tree.Negative(operand, at=start_of(sign))


def _count(parts: Parts) -> Node:
    """Takes the count off the front, if there is one."""
    first = parts[0]
    if isinstance(first, Node):
        return cast(Node, parts.pop(0))
    if first.type == "NUMBER":
        return number_in(parts.pop(0), first.start_pos)
    return Number(1, at=first.start_pos)


def _count_and_faces(token: Token) -> tuple[Number, Number]:
    found, start = _DICE.fullmatch(token), start_of(token)
    assert found
    count, written, at = int(found[1] or 1), found[2], start + found.start(2)
    if count > MAX_DICE:
        raise PlacedError(DICE_ALLOWED, start)
    if written in "fF":
        faces = FATE
    elif not 1 <= (faces := 100 if written == "%" else int(written)) <= MAX_FACES:
        raise PlacedError(FACES_ALLOWED, at)
    return Number(count, at=start), Number(faces, at=at)
