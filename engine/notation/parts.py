"""The terms of an expression. The plain ones are given as plain values, and the rest as trees."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.dice import FATE
from engine.language.tree import Dice, Keep, Negative, Node, Number, Sum


@dataclass(frozen=True)
class Pool:
    count: int
    faces: int
    keep: int
    keep_lowest: bool
    sign: int

    def __str__(self) -> str:
        keep = f"k{'l' if self.keep_lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{self.count}d{self.faces}{keep}"


Part = Pool | int | Node


def parts_of(tree: Node, *, plain_d66: bool = False) -> tuple[Part, ...]:
    terms = tree.terms if isinstance(tree, Sum) else (tree,)
    return tuple([part_of(term, plain_d66=plain_d66) for term in terms])


def tree_of(parts: Sequence[Part]) -> Node:
    terms = tuple(map(_term, parts))
    return terms[0] if len(terms) == 1 else Sum(terms)


def part_of(term: Node, *, plain_d66: bool = False) -> Part:
    sign, node = (-1, term.operand) if isinstance(term, Negative) else (1, term)
    if isinstance(node, Number):
        return sign * node.value
    if not isinstance(node, Dice) or node.counting or node.digits:
        return term
    count, faces = node.count, node.faces
    if not (isinstance(count, Number) and isinstance(faces, Number)) or faces.value == FATE:
        return term
    if faces.value == 66 and not plain_d66:  # A pool would be written as tens and units are.
        return term
    match node.modifiers:
        case ():
            return Pool(count.value, faces.value, count.value, False, sign)
        case [Keep(Number(keep), highest, drops=False)]:
            return Pool(count.value, faces.value, keep, not highest, sign)
    return term


def _term(part: Part) -> Node:
    if isinstance(part, Node):
        return part
    if isinstance(part, int):
        return Negative(Number(-part)) if part < 0 else Number(part)
    keeps = (Keep(Number(part.keep), not part.keep_lowest),) if part.keep < part.count else ()
    dice = Dice(Number(part.count), Number(part.faces), keeps)
    return Negative(dice) if part.sign < 0 else dice
