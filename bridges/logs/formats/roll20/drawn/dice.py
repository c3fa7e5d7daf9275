"""A roll as Roll20 drew it: a block of dice for `/roll`, or a total with its dice in a tooltip."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bridges.logs.formats.markup import Element, parse_html
from bridges.logs.formats.roll20.errors import NO_TOTAL, MessageError
from bridges.logs.formats.roll20.formulas import sides_of_terms, split_comment, without_labels
from bridges.logs.formats.roll20.wording import LARGEST_TOTAL, InlineRoll
from scenes.posts.told import ToldDie, ToldRoll

TOTAL = re.compile(r"(-?\d{1,20})(\.\d+)?(e-\d{1,3})?(?: Success(?:es)?)?", re.ASCII)
FACE = re.compile(r"-?\d{1,15}", re.ASCII)
SIDES = re.compile(r"d(\d{1,9})", re.ASCII)
FATE_FACES = {"+": 1, "-": -1}


def typed_roll(typed: str, message: Element) -> tuple[ToldRoll, str]:
    """The result of a `/roll`, and the rows that it drew from tables."""
    formula, comment = split_comment(typed)
    terms = sides_of_terms(formula)
    dice, rows, has_table = [], [], False
    for term, (handful, is_left_out) in enumerate(_handfuls(message, is_dropped=False)):
        # A Fate die is drawn as a d6, so the formula has the last word.
        is_plain = term >= len(terms) or terms[term] > 0
        for die in handful.elements():
            shown = die.find("didroll") or die
            sides = next(filter(None, map(SIDES.fullmatch, die.classes)), None)
            if not sides:
                has_table = True
                rows.append(_row(shown))
            elif (face := _face(shown)) is not None:
                is_dropped = is_left_out or "dropped" in die.classes
                dice.append(ToldDie(int(sides[1]) if is_plain else 0, face, is_dropped))
    rolled = next((part for part in message.elements() if "rolled" in part.classes), None)
    total = _total(rolled.words()) if rolled else None
    if total is None and not has_table:
        raise MessageError(NO_TOTAL)
    return ToldRoll(formula, total, tuple(dice), comment), "\n".join(filter(None, rows))


def _handfuls(element: Element, *, is_dropped: bool) -> Iterator[tuple[Element, bool]]:
    """Each term's dice, and whether a group such as `{1d8, 1d6}kh1` dropped them all."""
    for child in element.elements():
        if "dicegrouping" not in child.classes:
            yield from _handfuls(child, is_dropped=is_dropped or "dropped" in child.classes)
        elif child.elements():
            yield child, is_dropped


def _row(shown: Element) -> str:
    """A row with a picture has its words in the picture's title."""
    titles = (each.get("title") or each.get("original-title") for each in shown.descendants())
    return " ".join((shown.words().strip() or next(titles, "")).split())


def inline_roll(element: Element) -> InlineRoll:
    """Its tooltip reads `Rolling 1d20+2 = (<span class="basicdiceroll">9</span>)+2`."""
    tooltip = element.get("title") or element.get("original-title")
    parts = parse_html(tooltip).children if "<" in tooltip or "&" in tooltip else [tooltip]
    words = "".join(part for part in parts if isinstance(part, str))
    typed = words[: len(without_labels(words).partition(" = ")[0])]
    handfuls: list[list[Element]] = []
    for before, part in pairwise(parts):
        if isinstance(part, Element) and "basicdiceroll" in part.classes:
            if not handfuls or (isinstance(before, str) and before.endswith("(")):
                handfuls.append([])
            handfuls[-1].append(part)
    formula, comment = split_comment(typed.strip().removeprefix("Rolling"))
    shown = " ".join(element.words().split())
    roll = ToldRoll(formula, _total(shown), tuple(_inline_dice(formula, handfuls)), comment)
    return InlineRoll(roll, shown)


def _inline_dice(formula: str, handfuls: list[list[Element]]) -> Iterator[ToldDie]:
    """A tooltip gives no die's sides, so each handful is paired with a term of the formula."""
    terms = sides_of_terms(formula) if handfuls else []
    if len(terms) != len(handfuls):
        terms = [0] * len(handfuls)
    for sides, handful in zip(terms, handfuls, strict=True):
        for die in handful:
            if (face := _face(die)) is not None:
                yield ToldDie(sides, face, "dropped" in die.classes)


def _face(shown: Element) -> int | None:
    text = shown.words().strip()
    return int(text) if FACE.fullmatch(text) else FATE_FACES.get(text)


def _total(text: str) -> float | None:
    if not (found := TOTAL.fullmatch(" ".join(text.split()))):
        return None
    total = float("".join(found.groups(""))) if found[2] or found[3] else int(found[1])
    return total if abs(total) < LARGEST_TOTAL else None
