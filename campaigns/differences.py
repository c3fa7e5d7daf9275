"""What changed between two texts, for a person to read."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

LINE = re.compile(r"[^\n]+\n*|\n+")
WORD = re.compile(r"\S+\s*|\s+")
# Matching takes quadratic time or worse. Past this, a passage shows as replaced whole.
MOST_PIECES = 500
MOST_STEPS = 10_000_000  # The same for all passages together. It is about half a second.
CONTEXT = 2  # Equal lines that are shown on each side of a change.

Opcode = tuple[str, int, int, int, int]


class Passage(NamedTuple):
    change: Literal["kept", "removed", "added"]
    text: str


def differences(old: str, new: str) -> list[Passage]:
    """Lines are matched first, and then the words of those that differ."""
    return [passage for passage in _compared(old, new, (LINE, WORD), Matching()) if passage.text]


class Line(NamedTuple):
    change: Literal["kept", "removed", "added"]
    number: int  # In the old text if it is removed, and otherwise in the new one.
    text: str


def differing_lines(old: str, new: str) -> list[list[Line]]:
    """Each run of changed lines with a few equal ones around it, for a text that is like code."""
    before, after = old.rstrip().split("\n"), new.rstrip().split("\n")
    lines: list[Line] = []
    for tag, i, j, k, m in _matches(before, after, Matching()):
        if tag != "equal":
            lines += (Line("removed", n + 1, before[n]) for n in range(i, j))
        lines += (Line("kept" if tag == "equal" else "added", n + 1, after[n]) for n in range(k, m))
    changed = (place for place, line in enumerate(lines) if line.change != "kept")
    shown = {near for place in changed for near in range(place - CONTEXT, place + CONTEXT + 1)}
    runs = groupby(enumerate(lines), key=lambda placed: placed[0] in shown)
    return [[line for _, line in run] for is_shown, run in runs if is_shown]


class Matching:
    """`SequenceMatcher`, for as long as the work allowed for one comparison lasts."""

    def __init__(self) -> None:
        self.steps_left = MOST_STEPS

    def opcodes(self, old: list[str], new: list[str]) -> Sequence[Opcode]:
        if max(len(old), len(new)) <= MOST_PIECES:
            matcher = SequenceMatcher(None, old, new)
            # At worst it goes through every pair of equal pieces for each match that it finds.
            places: dict[str, list[int]] = matcher.b2j  # type: ignore[attr-defined]
            pairs = sum(len(places.get(piece, [])) for piece in old)
            if (steps := (pairs + len(old)) * min(len(old), len(new))) <= self.steps_left:
                self.steps_left -= steps
                return matcher.get_opcodes()
        return [("replace", 0, len(old), 0, len(new))]


def _compared(
    old: str, new: str, units: tuple[re.Pattern[str], ...], matching: Matching
) -> Iterator[Passage]:
    if not (units and old and new):
        if old and new.endswith("\n") and "\n" not in old.rstrip():
            old = old.rstrip() + " "  # The end of a line stands beside what replaced it.
        yield from (Passage("removed", old), Passage("added", new))
        return
    before, after = units[0].findall(old), units[0].findall(new)
    bare = [p.rstrip() for p in before], [p.rstrip() for p in after]
    for tag, i, j, k, m in _matches(*bare, matching):
        if tag == "equal":
            # The two differ at most in the space after them, which what follows may need.
            pairs = zip(before[i:j], after[k:m], strict=True)
            yield Passage("kept", "".join(max(pair, key=len) for pair in pairs))
        else:
            yield from _compared("".join(before[i:j]), "".join(after[k:m]), units[1:], matching)


def _matches(before: list[str], after: list[str], matching: Matching) -> Iterator[Opcode]:
    """As `SequenceMatcher.get_opcodes`, which here gets only what lies between the equal ends."""
    start = _common_start(before, after)
    end = _common_start(before[start:][::-1], after[start:][::-1])
    old, new = before[start : len(before) - end], after[start : len(after) - end]
    yield "equal", 0, start, 0, start
    for tag, i, j, k, m in matching.opcodes(old, new):
        yield tag, start + i, start + j, start + k, start + m
    yield "equal", len(before) - end, len(before), len(after) - end, len(after)


def _common_start(first: list[str], second: list[str]) -> int:
    unequal = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(unequal, min(len(first), len(second)))
