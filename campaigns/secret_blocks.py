"""The `::: secret` blocks of a note, which are cut from its text before anything else reads it.

The cut goes by lines, and outside a block it knows no Markdown. So nothing that someone types
around a block can change what it holds. Whatever is in doubt is secret.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b

from django.utils.text import normalize_newlines

MARKER = re.compile(r"(?<![:`])(:{3,}+)[\s{.\[*_]*+secrets?", re.IGNORECASE)
# Whatever may stand before a line's first word: indents, bullets, numbers and boxes.
LEAD = re.compile(r"(?:\[[xX]\]|[\W\d_])*+")
NESTED = re.compile(r"[\s>]*+:{3,}+\s*+\S")
CLOSER = re.compile(r"([\s>]*+)(:{3,}+)\s*+")
FENCE = re.compile(r"[\s>*+\-\d.)]*+(`{3,}+(?!.*`)|~{3,}+)(.*)")
MARGIN = re.compile(r"[\s>]*")
STRAY = re.compile(r"[\s>*+\-]*+(?::::|::\s*+secret)", re.IGNORECASE)


@dataclass(frozen=True)
class Block:
    lines: tuple[str, ...]  # As they were typed, with those that open and close it.
    missing: tuple[str, ...]  # The lines that would close it, if none does.
    key: str  # Finds it again, whatever changes around it.

    @property
    def title(self) -> str:
        """The words on its first line."""
        before, _, after = MARKER.split(self.lines[0], maxsplit=1)
        before = "" if LEAD.fullmatch(before) else before.strip()
        after = after.removesuffix(":::").strip(" \t:*_{}")
        if after.startswith("[") and after.endswith("]") and not after.startswith("[["):
            after = after[1:-1]
        return f"{before} {after}".strip()

    @property
    def inner_lines(self) -> tuple[str, ...]:
        return self.lines[1:] if self.missing else self.lines[1:-1]

    @property
    def text(self) -> str:
        """Its title and what it holds, as Markdown that stands alone."""
        margin = re.sub(r"[^\s>]", " ", _lead_of(self.lines[0]))
        lines = (line.removeprefix(margin) for line in self.inner_lines)
        inner = "\n".join("" if line == margin.rstrip() else line for line in lines)
        return "\n\n".join(filter(None, (self.title, inner)))

    def revealed(self) -> list[str]:
        """The lines that take its place when it is no longer secret."""
        lead, lines = _lead_of(self.lines[0]), list(self.inner_lines)
        if self.title:
            return [lead + self.title, *lines]
        if lines and not is_blank(lead):  # Its first line takes over the bullet.
            lines[0] = lead + lines[0].lstrip(" \t>")
        return lines


def split_secrets(text: str) -> tuple[str, list[str]]:
    """What everyone may read, and the text of each secret block."""
    if not has_secrets(text):
        return text, []
    pieces = list(lines_and_blocks(text))
    return _open_text(pieces), [piece.text for piece in pieces if isinstance(piece, Block)]


def open_text(text: str) -> str:
    return _open_text(list(lines_and_blocks(text))) if has_secrets(text) else text


def has_secrets(text: str) -> bool:
    return first_opener(text) is not None


def first_opener(text: str) -> int | None:
    """The number of the first line that begins a block, counted from 1."""
    lines = normalize_newlines(text).split("\n") if ":::" in text else []
    return next((number for number, line in enumerate(lines, 1) if _opening(line)), None)


def stray_marks(text: str) -> Iterator[tuple[int, str]]:
    """Each open line that looks like the edge of a block, with its number. Code is passed over."""
    number, fence = 0, ""
    for piece in lines_and_blocks(text):
        if isinstance(piece, Block):
            number += len(piece.lines)
            continue
        number, fence = number + 1, _fence_after(piece, fence)
        if not fence and STRAY.match(piece):
            yield number, piece.strip()


def parts(text: str) -> list[str | Block]:
    """The blocks, and the open passages between them, in order."""
    found: list[str | Block] = []
    passage: list[str] = []
    for piece in (*lines_and_blocks(text), None):
        if isinstance(piece, str):
            passage.append(piece)
            continue
        if not all(map(is_blank, passage)):
            found.append("\n".join(passage))
        passage = []
        if piece:
            found.append(piece)
    return found


def with_revealed(text: str, key: str) -> str | None:
    """The text with one block made open, or None if it has no such block."""
    pieces = list(lines_and_blocks(text))
    for place, piece in enumerate(pieces):
        if isinstance(piece, Block) and piece.key == key:
            pieces[place : place + 1] = piece.revealed()
            return "\n".join(p if isinstance(p, str) else "\n".join(p.lines) for p in pieces)
    return None


def lines_and_blocks(text: str) -> Iterator[str | Block]:
    lines = normalize_newlines(text).split("\n")
    seen: Counter[str] = Counter()
    start = 0
    while start < len(lines):
        if not _opening(lines[start]):
            yield lines[start]
            start += 1
            continue
        end, missing = _extent(lines, start)
        held = "\n".join(lines[start:end]).encode(errors="replace")
        digest = blake2b(held, digest_size=8).hexdigest()
        seen[digest] += 1
        yield Block(tuple(lines[start:end]), missing, f"{digest}-{seen[digest]}")
        start = end


def is_blank(line: str) -> bool:
    """Within a quotation too."""
    return bool(MARGIN.fullmatch(line))


def _opening(line: str) -> str:
    """The colons with which this line begins a block, if it does."""
    marker = MARKER.search(line) if ":::" in line else None
    if marker is None:
        return ""
    before, after = line[: marker.start()], line[marker.end() :]
    # In the middle of a sentence, with nothing to close it, it is only mentioned.
    return marker[1] if LEAD.fullmatch(before) or not after.strip() or ":::" in after else ""


def _lead_of(opener: str) -> str:
    """The indent, quotation marks and bullet that put a block where it is."""
    lead = re.match(r"(?:[ \t>]|[-*+] |\d+[.)] )*+", opener)
    return lead[0] if lead else ""


def _fence_after(line: str, fence: str) -> str:
    """The marks that began the piece of code which is open after this line, if one is."""
    if not (code := FENCE.fullmatch(line)):
        return fence
    if not fence:
        return code[1]
    return "" if code[1].startswith(fence) and not code[2].strip() else fence


def _extent(lines: list[str], start: int) -> tuple[int, tuple[str, ...]]:
    """Where the block ends, and the lines that it lacks if that is only because the text does."""
    colons, quoted = _opening(lines[start]), _lead_of(lines[start]).count(">")
    depth, fence = 1, ""
    for number in range(start + 1, len(lines)):
        line = lines[number]
        if fence := _fence_after(line, fence):
            continue
        if closer := CLOSER.fullmatch(line):
            if depth > 1:
                depth -= 1
            elif closer[2].startswith(colons) and closer[1].count(">") <= quoted:
                return number + 1, ()
        elif _opening(line) or NESTED.match(line):
            depth += 1
    end = len(lines)
    while not lines[end - 1].strip():
        end -= 1
    return end, (*filter(None, [fence]), *[":::"] * (depth - 1), colons)


def _open_text(pieces: list[str | Block]) -> str:
    """No blank lines are left to show where a block stood."""
    kept: list[str] = []
    spare = 0  # How many of the blank lines after a block would double those before it.
    gap = 0  # How many blank lines `kept` ends with.
    tail: list[str] | None = None  # What follows the last block, while that is only white space.
    for piece in pieces:
        if isinstance(piece, Block):
            spare, tail = gap if kept else len(pieces), []
            continue
        if piece.strip():
            tail = None
        elif tail is not None:
            tail.append(piece)
        if spare and is_blank(piece):
            spare -= 1
        else:
            kept.append(piece)
            spare, gap = 0, gap + 1 if is_blank(piece) else 0
    if tail is not None:
        while kept and not kept[-1].strip():
            kept.pop()
        kept += tail if kept else []
    return "\n".join(kept)
