"""Changing a Markdown text outside its code, and leaving every other character as it was typed."""

import re
from collections.abc import Callable, Iterator

FENCE = re.compile(r"([ \t>]*+)(?:[-*+] |\d+[.)] )?(`{3,}+(?!.*`)|~{3,}+)(.*)\n?")
ESCAPE_OR_SPAN = re.compile(r"\\[\\`]|(?<!`)(`++).{1,2000}?(?<!`)\1(?!`)")
MASK = "\0"


def masked(text: str) -> str:
    """Of the same length, with nothing left in its code for a pattern to find."""
    pieces, done = [], 0
    for start, end in _fenced(text):
        pieces += [text[done:start], MASK * (end - start)]
        done = end
    return ESCAPE_OR_SPAN.sub(
        lambda found: MASK * len(found[0]) if found[1] else found[0],
        "".join([*pieces, text[done:]]),
    )


def found_in_prose(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A match may have code within it, as a link's words can."""
    for found in pattern.finditer(masked(text)):
        if real := pattern.match(text, found.start(), found.end() + 1):
            yield real


def replaced_in_prose(
    pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str], text: str
) -> str:
    if not pattern.search(text):
        return text
    pieces, done = [], 0
    for found in found_in_prose(pattern, text):
        if found.start() >= done:
            pieces += [text[done : found.start()], replacement(found)]
            done = found.end()
    return "".join([*pieces, text[done:]])


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each with its place, and without its line break."""
    place = 0
    for line in text.split("\n"):
        yield place, line
        place += len(line) + 1


def _fenced(text: str) -> Iterator[tuple[int, int]]:
    """A fence that nothing closes is not counted, or it could hide a comment from the reader."""
    opened: re.Match[str] | None = None
    start = 0
    for place, line in lines_of(text):
        if opened and ">" in opened[1] and not line.lstrip().startswith(">"):
            opened = None
        if not (fence := FENCE.fullmatch(line)):
            continue
        if not opened:
            opened, start = fence, place + len(fence[1])
        elif fence[2].startswith(opened[2]) and not fence[3].strip():
            yield start, place + len(line)
            opened = None
