"""Secret blocks go out as callouts. Those come back as blocks, as does all that Obsidian hides."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.secret_blocks import Block, has_secrets, lines_and_blocks
from wiki.vault.prose import lines_of, masked, replaced_in_prose

SECRET_CALLOUT = re.compile(
    r"((?:[ \t>]|[-*+] |\d+[.)] )*+)\[!(?:secrets?|spoilers?|[gd]m)\b[^\]]*\][-+]?(.*)",
    re.IGNORECASE,
)
QUOTE = re.compile(r"[ \t]*> ?")
COMMENT = re.compile(r"\\.|%%(?:.*?%%|.*)|<!--(?:.*?-->|.*)", re.DOTALL)
COMMENT_SIGNS = re.compile(r"\A(?:%%|<!--)|(?:%%|-->)\Z")
PARAGRAPH_END = re.compile(r"\n[ \t]*\n")

# Here these are plain text, and in Obsidian they would hide what follows.
ESCAPES = {"%%": r"\%\%", "<!--": r"\<\!--"}
TO_ESCAPE = re.compile(r"(?<!\\)(?:%%|<!--)")
TO_UNESCAPE = re.compile("|".join(map(re.escape, ESCAPES.values())))


class Hidden(NamedTuple):
    start: int
    end: int
    block: str  # What takes its place.


def callout(text: str, title: str = "") -> str:
    lines = [f"[!secret] {title}", *(text.split("\n") if text else [])]
    return "\n".join([f"> {lines[0]}".rstrip(), *(f"> {x}" if x else ">" for x in lines[1:])])


def with_callouts(text: str) -> str:
    text = replaced_in_prose(TO_ESCAPE, lambda found: ESCAPES[found[0]], text)
    lines: list[str] = []
    is_after_block = False
    for piece in lines_and_blocks(text):
        if isinstance(piece, Block):
            line = callout(piece.text.removeprefix(piece.title).lstrip("\n"), piece.title)
        else:
            line = piece
        # A quotation takes in the next one, and any line that directly follows its words.
        touches_block = is_after_block or isinstance(piece, Block)
        if touches_block and lines and QUOTE.match(lines[-1]) and line.strip():
            lines.append("" if QUOTE.match(line) else ">")
        lines.append(line)
        is_after_block = isinstance(piece, Block)
    return "\n".join(lines)


def secret_block(text: str, title: str = "") -> str:
    """Nothing that the text holds can close it early, or keep it from closing."""
    longest = max(map(len, re.findall(r"(?m)^[ \t>]*+(:{3,}+)[ \t]*$", text)), default=2)
    opener = f"{':' * (longest + 1)} secret {title}".rstrip()
    block = next(lines_and_blocks(f"{opener}\n{text}"))
    assert isinstance(block, Block)
    return "\n".join([*block.lines, *block.missing])


def with_blocks(text: str) -> str:
    """A comment within a line moves to the end of its paragraph, since a block takes lines."""
    mask = masked(text)
    pieces: list[str] = []
    waiting: list[str] = []
    done = 0
    for start, end, block in [*_hidden(text, mask), Hidden(len(text), len(text), "")]:
        if waiting and (gap := PARAGRAPH_END.search(mask, done, start)):
            pieces += [text[done : gap.start()], *waiting]
            done, waiting = gap.start(), []
        pieces.append(text[done:start])
        if text[start - 1 : start] in ("", "\n") and text[end : end + 1] in ("", "\n"):
            pieces.append(block)
        elif block:
            waiting.append(f"\n\n{block}")
        done = end
    whole = "".join(pieces)
    if waiting:
        whole = "".join([whole.rstrip(), *waiting])
    signs = {escaped: sign for sign, escaped in ESCAPES.items()}
    return replaced_in_prose(TO_UNESCAPE, lambda found: signs[found[0]], whole)


def _hidden(text: str, mask: str) -> list[Hidden]:
    """In order. Two that overlap become one, so that neither can cut the other short."""
    found = [*_blocks(text), *_callouts(text), *_comments(text, mask)]
    groups: list[tuple[Hidden, int]] = []  # The first of each, and where they all end.
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if groups and each.start < groups[-1][1]:
            groups[-1] = groups[-1][0], max(groups[-1][1], each.end)
        else:
            groups.append((each, each.end))
    return [
        first
        if end == first.end
        else Hidden(first.start, end, secret_block(text[first.start : end]))
        for first, end in groups
    ]


def _blocks(text: str) -> Iterator[Hidden]:
    place = 0
    for piece in lines_and_blocks(text) if has_secrets(text) else ():
        typed = piece if isinstance(piece, str) else "\n".join(piece.lines)
        if isinstance(piece, Block):
            yield Hidden(place, place + len(typed), typed)
        place += len(typed) + 1


def _comments(text: str, mask: str) -> Iterator[Hidden]:
    for found in COMMENT.finditer(mask):
        if not found[0].startswith("\\"):
            words = COMMENT_SIGNS.sub("", text[found.start() : found.end()]).strip()
            yield Hidden(*found.span(), secret_block(words) if words else "")


def _callouts(text: str) -> Iterator[Hidden]:
    """In code too, as a block is secret there."""
    lines = list(lines_of(text)) if "[!" in text else []
    number = 0
    while number < len(lines):
        start, line = lines[number]
        number += 1
        opener = SECRET_CALLOUT.fullmatch(line)
        if not opener or not (depth := opener[1].count(">")):
            continue
        inner: list[str] = []
        while number < len(lines):
            words, signs = _unquoted(lines[number][1], depth)
            runs_on = words.strip() and (not inner or inner[-1].strip())
            if signs < depth and not runs_on:
                break
            inner.append(words)
            number += 1
        place, last = lines[number - 1]
        yield Hidden(start, place + len(last), secret_block("\n".join(inner), opener[2].strip()))


def _unquoted(line: str, depth: int) -> tuple[str, int]:
    """Without the signs of up to that many quotations, and how many it had."""
    place = signs = 0
    while signs < depth and (sign := QUOTE.match(line, place)):
        place, signs = sign.end(), signs + 1
    return line[place:], signs
