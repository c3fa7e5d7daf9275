"""Lines that the grammar reads, but that may well have been meant another way."""

import re
from collections.abc import Sequence

from lark import Token

from engine.language import PlacedError, tree
from engine.language.checks import as_a_target
from engine.language.errors import Fix
from engine.language.modifiers import unclear_comparison
from engine.language.syntax_errors import AFTER_VERSUS, MORE_DICE, NO_SIGN
from engine.language.tokens import start_of
from engine.language.tree import Dice, Group, Node, Number, walk

_SPACED_COUNT = re.compile(r"[0-9]+(\s+)[dwкд]", re.IGNORECASE)
_MODIFIER = re.compile(
    r"(k[hl]?|[dp][hl]|r[or]?|min?|max?|cs|[ef])([<>]?=?[0-9]+)\b|k[hl]\b|[kex]\b(?=\s*\Z)",
    re.IGNORECASE,
)
_TARGET = re.compile(
    r"(?:\b(?:vs\.?|versus)(?:\s*[ad]c)?\s*[<>=≤≥]*|\b(?P<named>[ad]c)|[<>≤≥]=?)"
    r"\s*(?P<number>[-−]?[0-9]+|@\w+)\s*\Z",
    re.IGNORECASE,
)
_KEEP_IN_WORDS = re.compile(r"(keep|drop)\s+(?:the\s+)?(high|low)est(?:\s+([0-9]+))?\s*", re.I)


def check_label(text: str, start: int) -> None:
    """`1d8 slashing + 2d6 fire` must not roll half of its dice."""
    label = text[start:].partition("#")[0]
    if found := _MODIFIER.match(label):
        problem = f"“{found[0]}” belongs straight after its dice, or after # if it is a label"
        raise PlacedError(problem, start)
    if label.strip().lower() in ("adv", "dis"):
        raise PlacedError("write “adv” or “dis” once; together they cancel each other", start)
    if re.fullmatch(r"x\s*[0-9]+\s*", label, re.IGNORECASE):
        raise PlacedError("the sign for times is *", start, Fix(start, start + 1, "*"))
    if found := MORE_DICE.search(label):
        if found.start() == 0:
            raise PlacedError(NO_SIGN, start, Fix(start, start, "+ "))
        problem = (
            "these dice are in the roll’s label, and would not be rolled; "
            "label a part as in 1d8[slashing] + 2d6[fire], or start the label with #"
        )
        raise PlacedError(problem, start + found.start())
    if found := _KEEP_IN_WORDS.fullmatch(label):
        spelling = f"{found[1][0]}{found[2][0]}{found[3] or 1}".lower()
        raise PlacedError(f"write “{spelling}” straight after the dice, as in 4d6{spelling}", start)
    if found := _TARGET.search(label):  # It would not count, and a label is never hidden.
        target = f"vs {found['number']}" if found["named"] else found[0]
        fix = Fix(start, start + len(label), f"{target} {label[: found.start()]} ")
        problem = "this target is in the roll’s label, and would not count"
        raise PlacedError(problem, start + found.start(), fix, Fix(start, start, "# "))


def check_spaced_counts(text: str, runs: Sequence[Dice]) -> None:
    """`2 d6 + 1 d4` is one person's spacing, but `1d20+5 d6` has lost a sign."""
    has_unspaced = False
    for dice in runs:
        spaced = _SPACED_COUNT.match(text, dice.at)
        if spaced and has_unspaced:
            fixes = (Fix(*spaced.span(1), spelling) for spelling in (" + ", ""))
            raise PlacedError(NO_SIGN, spaced.end(1), *fixes)
        has_unspaced = has_unspaced or (not spaced and isinstance(dice.count, Number))


def check_last_count(text: str, root: Node) -> None:
    """`5+1d20>=15` counts one die in some tools, and sets the total's target in others."""
    last = _last_of(root)
    if last is root or not isinstance(last, Dice | Group) or not last.counting:
        return
    match = last.counting.success
    start, end = match.span
    counted = [node for node in walk(root) if isinstance(node, Dice | Group) and node.counting]
    if last.counting.is_bare and len(counted) == 1 and not text[end:].lstrip().startswith(")"):
        problem = "this compares the total in some tools, and counts the last dice in others"
        raise PlacedError(problem, start, as_a_target(match), Fix(start, start, "cs"))


def check_comparison(text: str, root: Node, sign: Token, number: Node) -> None:
    """Without `vs`, a comparison is the total's only where it cannot be taken for the dice's."""
    start = start_of(sign)
    before = text[:start].rstrip()
    if AFTER_VERSUS.search(before):
        return
    as_versus = Fix(start, start, " vs ")
    if sign in ("<", ">"):
        if isinstance(number, Number) and (digits := re.match(r".\s*[0-9]+", text[start:])):
            raise unclear_comparison(sign, number.value, start, start + digits.end())
        problem = f"“{sign}” includes the number in some tools and not in others"
        raise PlacedError(problem, start, Fix(start, start + 1, f"{sign}="), as_versus)
    last = _last_of(root)
    if isinstance(last, tree.Labelled):
        last = last.operand
    if isinstance(last, Dice) and last.count != Number(1) and not before.endswith(")"):
        problem = "dice are counted by a plain number, as in 8d10>=7, and a target follows “vs”"
        raise PlacedError(problem, start, as_versus)


def _last_of(node: Node) -> Node:
    while isinstance(node, (tree.Sum, tree.Negative, tree.Binary)):
        node = node.children[-1]
    return node
