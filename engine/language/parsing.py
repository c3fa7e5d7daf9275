"""From a text to its tree, or to a `NotationError`."""

import re
from functools import cache
from typing import Any, cast

from lark import Lark, UnexpectedInput

from engine.language.building import Builder
from engine.language.errors import NotationError, PlacedError
from engine.language.limits import MAX_BRACKETS, MAX_DEPTH, MAX_FORMULA_LENGTH
from engine.language.syntax_errors import explained
from engine.language.tree import Node

_BUILDER = Builder()
_NAME = re.compile(r"(?!(?:and|or|not)$)[^\W\d]\w*", re.IGNORECASE)
_DICE = re.compile("[dwкд][0-9f]", re.IGNORECASE)


def parse_formula(text: str) -> Node:
    """A rulebook's number or condition. It has no dice of its own, only their names."""
    return _parse_for_a_rulebook(text, "formula")


def parse_dice(text: str) -> Node:
    """One of a rulebook's `dice`: a formula that may also throw."""
    return _parse_for_a_rulebook(text, "rulebook_dice")


def is_name(text: str, *, among_dice: bool = False) -> bool:
    """Whether a formula can refer to this. `d20` is a name, except where dice are thrown."""
    return bool(_NAME.fullmatch(text)) and not (among_dice and _DICE.match(text))


def read(text: str, start: str, builder: Builder) -> Any:
    """What the builder makes of the text. The caller has limited its length."""
    try:
        return _parser(start, builder).parse(text)
    except UnexpectedInput as error:
        raise explained(error, text, start).within(text) from None
    except PlacedError as error:
        if start != "notation":  # A rulebook has no targets to offer.
            error.fixes = tuple(fix for fix in error.fixes if " vs " not in fix.spelling)
        raise error.within(text) from None


def check_brackets(text: str, end: int) -> None:
    if text.count("(") + text.count("{") <= MAX_BRACKETS:
        return
    depth = 0
    for found in re.finditer(r'\[.*?\]|@".*?"|([({])|([)}])', text[:end]):
        depth += bool(found[1]) - bool(found[2])
        if depth > MAX_BRACKETS:
            raise NotationError(f"brackets go at most {MAX_BRACKETS} deep", text, found.start())


def _parse_for_a_rulebook(text: str, start: str) -> Node:
    if len(text) > MAX_FORMULA_LENGTH:
        problem = f"a formula is limited to {MAX_FORMULA_LENGTH:,} characters"
        raise NotationError(problem, text, MAX_FORMULA_LENGTH)
    check_brackets(text, len(text))
    root = cast(Node, read(text, start, _BUILDER))
    level = [root]
    for _ in range(MAX_DEPTH):
        if not (level := [child for node in level for child in node.children]):
            return root
    raise NotationError(f"a formula is limited to {MAX_DEPTH} steps on end", text, level[0].at)


@cache
def _parser(start: str, builder: Builder) -> Lark:
    """Made on first use, so that a process pays only for the ways in that it takes."""
    return Lark.open("grammar.lark", __file__, parser="lalr", start=start, transformer=builder)
