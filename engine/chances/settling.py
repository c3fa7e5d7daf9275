"""Dice with their inputs filled in. Inputs that throw the same dice give equal trees."""

from collections.abc import Mapping

from engine.chances.budget import spend
from engine.language import Node, Value, evaluate, walk
from engine.language.tree import Dice, Group, If, Labelled, Negative, Number, rewritten

NODE_BYTES = 250


class Settled:
    """A tree without names or labels. It is in many keys of the cache, so it keeps its hash."""

    def __init__(self, node: Node, names: Mapping[str, Value]) -> None:
        self.tree = _settled(node, names)
        self.bytes = bytes_of_tree(self.tree)
        self._hash = hash(self.tree)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settled) and self.tree == other.tree


def bytes_of_tree(node: Node) -> int:
    return NODE_BYTES * len(list(walk(node)))


def _settled(node: Node, names: Mapping[str, Value]) -> Node:
    if isinstance(node, Number):
        return node
    spend(100)
    if isinstance(node, Labelled):
        return _settled(node.operand, names)
    if isinstance(node, If) and _needs_no_dice(node.condition):
        return _settled(node.then if evaluate(node.condition, names) else node.otherwise, names)
    if isinstance(node, Dice):
        if all(isinstance(each, Number) for each in node.children):
            return node
    elif _needs_no_dice(node):
        return _literal(evaluate(node, names))
    return rewritten(node, lambda part: None if part is node else _settled(part, names))


def _needs_no_dice(node: Node) -> bool:
    kinds = list(map(type, walk(node)))
    spend(10 * len(kinds))
    return Dice not in kinds


def _literal(value: Value) -> Node:
    """Never a `Number` below zero, which as a die's faces could be taken for Fate dice."""
    if isinstance(value, tuple):
        return Group(tuple(map(_literal, value)))
    return Number(value) if value >= 0 else Negative(Number(-value))
