"""Reads a whole typed line: its dice, and what stands before and after them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from lark import Token

from engine.language import NotationError, PlacedError, tree
from engine.language.building import Builder, Parts
from engine.language.functions import OF_DICE
from engine.language.limits import MAX_LENGTH, MAX_REPEATS
from engine.language.parsing import check_brackets, read
from engine.language.tokens import comparison_in, start_of
from engine.language.tree import Node, Number, rewritten, walk
from engine.notation import doubts
from engine.notation.expression import Expression, Target
from engine.notation.extents import Survey
from engine.notation.parts import parts_of
from engine.notation.sums import plain_sum


@dataclass(frozen=True)
class _Aim:
    """A target as it was written."""

    sign: Token | None
    number: Node


@dataclass(frozen=True)
class _LineBuilder(Builder):
    def trait(self, parts: Parts) -> Node:
        name = " ".join(parts[0][1:].strip('"“„”').split())
        if not name:
            raise PlacedError("expected a name between the quotes", parts[0].start_pos)
        return tree.Name(name, at=parts[0].start_pos)

    def call(self, parts: Parts) -> Node:
        if parts[0].casefold() in (*OF_DICE, "count", "if"):
            problem = f"only a rulebook has “{parts[0]}”; here, write 4d6kh1 or 4d6>=5"
            raise PlacedError(problem, parts[0].start_pos)
        return super().call(parts)

    def target(self, parts: Parts) -> _Aim:
        return _Aim(parts[0] if parts[1:] else None, parts[-1])

    def notation(self, parts: Parts) -> Parts:
        return parts


_BUILDERS = {plain_d66: _LineBuilder(plain_d66) for plain_d66 in (False, True)}


def parse(text: str, *, plain_d66: bool = False, needs_dice: bool = True) -> Expression:
    """With `plain_d66`, `d66` is one die of 66 faces, as it was in the rolls of 0.1.0."""
    return _remembered(text, plain_d66, needs_dice)


@lru_cache(maxsize=256)
def _remembered(text: str, plain_d66: bool, needs_dice: bool) -> Expression:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"dice are limited to {MAX_LENGTH} characters", text, MAX_LENGTH)
    if parts := plain_sum(text):
        return Expression(parts)
    return parse_by_grammar(text, plain_d66=plain_d66, needs_dice=needs_dice)


def parse_by_grammar(text: str, *, plain_d66: bool = False, needs_dice: bool = True) -> Expression:
    pieces = read(text, "notation", _BUILDERS[plain_d66])
    try:
        return _expression(text, pieces, plain_d66, needs_dice)
    except PlacedError as error:
        raise error.within(text) from None


def _expression(text: str, pieces: Parts, plain_d66: bool, needs_dice: bool) -> Expression:
    repeats = _repeats(pieces.pop(0)) if isinstance(pieces[0], Token) else 1
    root, *rest = pieces
    target, label, edge, end = None, "", None, len(text)
    for piece in rest:
        if isinstance(piece, _Aim):
            target = _target(text, root, piece)
        elif piece.type == "EDGE":
            edge = piece
        else:
            label, end = _label(text, piece), piece.start_pos
    check_brackets(text, end)
    if not target:
        doubts.check_last_count(text, root)
    if edge:
        root = _with_edge(root, edge)
    runs = Survey(root, repeats).runs
    if needs_dice and not runs:
        raise PlacedError("there are no dice to roll; try 2d6+3", 0)
    doubts.check_spaced_counts(text, runs)
    if "@" in text:
        root, target = _with_one_spelling_of_each_name(root, target)
    return Expression(parts_of(root, plain_d66=plain_d66), repeats, target, label)


def _repeats(token: Token) -> int:
    if not 1 <= (repeats := int(token[:-1].strip())) <= MAX_REPEATS:
        raise PlacedError(f"repeat a roll 1 to {MAX_REPEATS} times", start_of(token))
    return repeats


def _target(text: str, root: Node, aim: _Aim) -> Target:
    if Survey(aim.number, repeats=1).runs:
        raise PlacedError("the target is a number, and has no dice", aim.number.at)
    if not aim.sign:
        return Target(">=", aim.number)
    doubts.check_comparison(text, root, aim.sign, aim.number)
    return Target(comparison_in(aim.sign), aim.number)


def _label(text: str, token: Token) -> str:
    if token.type == "LABEL":
        doubts.check_label(text, start_of(token))
    return " ".join(token.removeprefix("#").split())


def _with_edge(root: Node, word: Token) -> Node:
    """The first d20 is thrown twice."""
    d20s = (n for n in walk(root) if isinstance(n, tree.Dice) and n.faces == Number(20))
    first = next(d20s, None)
    if not first or first.count != Number(1):
        problem = f"“{word}” needs a single d20; for other dice, use kh or kl, as in 2d8kh1"
        raise PlacedError(problem, start_of(word))
    keep = tree.Keep(Number(1), highest=word[0] in "aA")
    twice: Node = replace(first, count=Number(2), modifiers=(*first.modifiers, keep))
    if any(isinstance(each, tree.Explode | tree.Keep) for each in first.modifiers):
        twice = tree.Group((first, first), (keep,), at=first.at)
    return rewritten(root, lambda node: twice if node is first else None)


def _with_one_spelling_of_each_name(
    root: Node, target: Target | None
) -> tuple[Node, Target | None]:
    spellings: dict[str, str] = {}

    def change(node: Node) -> Node | None:
        if not isinstance(node, tree.Name):
            return None
        return replace(node, name=spellings.setdefault(node.name.casefold(), node.name))

    root = rewritten(root, change)
    return root, target and replace(target, number=rewritten(target.number, change))
