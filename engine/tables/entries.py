"""Tells a table's headings from its rows, and the rows' numbers from their text."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from engine.tables.columns import BETWEEN_CELLS, Line
from engine.tables.rows import Span, TableError
from engine.tables.spans import is_by_dashes, numbered, span_in

IF_TEXT = "If the numbers are part of the rows, as in “2 wolves”, start each line with “- ”."
MOST_HEADINGS = 5
SHORTEST_WRAPPED = 30  # A shorter line was not broken for want of room.

_BULLET = re.compile(r"(?:[-*+–—>] |[•◦▪▫‣⁃●○■□·\uf0b7\uf0a7] ?|-(?=[^\W\d_]))(?:\[[ x]\] )?")
_TITLE = re.compile(r"#{1,6} .*|#{1,6}[^\W\d_].*")
_DIE = r"[0-9]{0,2}d(?:[0-9]{1,4}\b|%)"
_SUM = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,3}}"
_DIE_IN_TEXT = re.compile(rf"(?<!\w){_SUM}", re.IGNORECASE)
_HEADER_WORD = rf"{_SUM}|rolls?|results?|dice|die|range|number|no\.|#"
_HEADER = re.compile(rf"(?:(?:{_HEADER_WORD})[\W_]{{0,3}}){{1,4}}", re.IGNORECASE)
_NAMES_THE_NUMBERS = re.compile(r"(?:roll|dice|die|range|number|no)[.!]?", re.IGNORECASE)
_NAMES_ITS_DIE = re.compile(r"[dD]([0-9]+):? [A-Z].*|.* \(1?[dD]([0-9]+)\):?")
_DATE = re.compile(
    r"[0-9]{1,2}[-. ]+(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:-[0-9]+)?"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-[0-9]{1,2}"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    line: Line
    whole: str  # With its number, in case that is part of the row.
    text: str
    span: Span | None = None
    is_marked: bool = False
    has_bullet: bool = False


@dataclass(frozen=True)
class Entries:
    headings: list[Line]
    rows: list[Entry]
    numbered: bool

    @property
    def is_in_doubt(self) -> bool:
        """Whether what was taken for the rows' numbers may be their first words."""
        return self.numbered and not any(row.is_marked for row in self.rows)


def entries_of(lines: list[Line], name: str) -> Entries:
    titles = [line for line in lines if len(line.cells) == 1 and _TITLE.fullmatch(line.text)]
    lines = _with_numbers_beside([line for line in lines if line not in titles[:MOST_HEADINGS]])
    by_dashes, entries, is_first = is_by_dashes([line.text for line in lines]), [], True
    for line in lines:
        entries.append(_entry(line, is_first=is_first, by_dashes=by_dashes))
        is_first = is_first and not entries[-1].span
    for at, entry in reversed(list(enumerate(entries[:MOST_HEADINGS]))):
        if entry.line.is_underlined and not entry.span and (at == 0 or entry.line.cells[1:]):
            titles, entries = titles + lines[: at + 1], entries[at + 1 :]
            break
    if _are_numbered(entries):
        above = list(takewhile(lambda entry: not entry.span, entries))
        rows = _numbered_rows(entries[len(above) :], titles + [each.line for each in above])
    else:
        above = _above_a_list(entries, name)
        rows = [replace(each, text=each.whole, span=None) for each in entries[len(above) :]]
    headings = sorted(titles + [each.line for each in above], key=lambda line: line.number)
    return Entries(headings, rows, numbered=any(row.span for row in rows))


def die_in(heading: Line) -> str:
    found = _DIE_IN_TEXT.search(heading.text)
    return found[0] if found else ""


def title_in(heading: Line) -> str:
    """What a heading calls the table, if it is more than a column's name."""
    title = _DIE_IN_TEXT.sub("", heading.text).replace("()", "").strip("#*_:·,; ")
    return "" if _HEADER.fullmatch(title) or BETWEEN_CELLS in title else title


def _with_numbers_beside(lines: list[Line]) -> list[Line]:
    """A table copied from a web page may have each number on a line above its row."""
    is_number = [not line.cells[1:] and bool(span_in(line.text)) for line in lines]
    start = is_number.index(True) if any(is_number) else 0
    if sum(is_number) < 2 or is_number[start:] != [True, False] * sum(is_number):
        return lines
    pairs = zip(lines[start::2], lines[start + 1 :: 2], strict=True)
    return lines[:start] + [replace(one, cells=one.cells + other.cells) for one, other in pairs]


def _entry(line: Line, *, is_first: bool, by_dashes: bool) -> Entry:
    first, *rest = line.cells
    text = BETWEEN_CELLS.join(filter(None, rest))
    if rest and (span := span_in(first, is_first=is_first)):
        return Entry(line, line.text, text, span, is_marked=True)
    if rest and _DATE.fullmatch(first):
        raise TableError(
            f"Line {line.number} starts with “{first}”. A spreadsheet may have taken a range such "
            "as 1-3 for a date. Format that column as text, and type the range again."
        )
    whole = f"{first} {text}" if rest and _BULLET.fullmatch(f"{first} ") else line.text
    if bullet := _BULLET.match(whole):
        whole = whole[bullet.end() :]
    found = numbered(whole, is_first=is_first, by_dashes=by_dashes)
    if found and (found.is_marked or not bullet):
        return Entry(line, whole, found.text, found.span, found.is_marked, bool(bullet))
    if span := span_in(whole, is_first=is_first):
        return Entry(line, whole, "", None if bullet else span, has_bullet=bool(bullet))
    return Entry(line, whole, whole, has_bullet=bool(bullet))


def _are_numbered(entries: list[Entry]) -> bool:
    above = len(list(takewhile(lambda entry: not entry.span, entries)))
    spans = [entry.span for entry in entries if entry.span and entry.text]
    if not spans:
        return _are_ranges_alone(entries[above:])
    bare = sum(not b.span and not _carries_on(a, b) for a, b in pairwise(entries[above:]))
    if above > MOST_HEADINGS or len(spans) <= bare or any(e.has_bullet for e in entries[:above]):
        return False
    rises = all(a.start < b.start for a, b in pairwise(spans))
    follow = sum(a.end + 1 == b.start for a, b in pairwise(spans))
    if 2 * sum(entry.is_marked for entry in entries) >= len(spans):
        return len(spans) >= above or spans[0].start <= 1
    if any(entry.has_bullet for entry in entries):
        return False
    if 2 * sum(span.low != span.high for span in spans) > len(spans):
        return (rises or follow > 0) and (len(spans) > 1 or not above)
    if spans[0].start <= 1:
        return len(spans) > 1 and (rises or 2 * follow >= len(spans) - 1)
    return 2 * follow >= len(spans) > 2 * above


def _are_ranges_alone(entries: list[Entry]) -> bool:
    """As when only the first column was copied. `10`, `50`, `20` is a list of its own."""
    spans = [entry.span for entry in entries if entry.span]
    follow = all(a.end + 1 == b.start for a, b in pairwise(spans))
    return len(spans) == len(entries) > 1 and follow and any(low != high for low, high in spans)


def _numbered_rows(entries: list[Entry], headings: list[Line]) -> list[Entry]:
    """A heading may come again, at the top of a book's next column."""
    repeated = {heading.text for heading in headings}
    rows: list[Entry] = []
    for before, entry in pairwise([entries[0], *entries]):
        if entry.span:
            rows.append(entry)
        elif entry.line.text in repeated or _HEADER.fullmatch(entry.whole):
            continue
        elif _carries_on(before, entry):
            rows[-1] = replace(rows[-1], text=f"{rows[-1].text} {entry.whole}".strip())
        else:
            raise TableError(
                f"Line {entry.line.number} (“{entry.whole[:30]}”) has no number, though others "
                "do. Number it, or join it to the line above."
                + ("" if rows[0].is_marked else f" {IF_TEXT}")
            )
    return rows


def _carries_on(before: Entry, entry: Entry) -> bool:
    """Whether a line without a number is the rest of the one before, as a PDF breaks them."""
    if entry.line.is_indented and not (before.span and before.line.is_indented):
        return True
    is_cut = len(before.whole) >= SHORTEST_WRAPPED and before.whole[-1] not in ".!?"
    return is_cut and entry.whole[:1].islower()


def _above_a_list(entries: list[Entry], name: str) -> list[Entry]:
    """Without numbers, a line is a heading only where something says so."""
    unbulleted = list(takewhile(lambda entry: not entry.has_bullet, entries))
    bulleted = entries[len(unbulleted) :]
    if len(unbulleted) <= 2 <= len(bulleted) and all(entry.has_bullet for entry in bulleted):
        return unbulleted
    count = 0
    for at, entry in enumerate(unbulleted[: min(2, len(entries) - 1)], 1):
        named = _NAMES_ITS_DIE.fullmatch(entry.whole)
        # A list has no numbers, so `No.` is an oracle's answer and not the name of their column.
        is_header = _HEADER.fullmatch(entry.whole) and not _NAMES_THE_NUMBERS.fullmatch(entry.whole)
        if (
            (is_header and not _HEADER.fullmatch(entries[-1].whole))
            or (entry.line.cells[1:] and _HEADER.fullmatch(entry.line.cells[0]))
            or (entry.whole.endswith(":") and not entries[-1].whole.endswith(":"))
            or (at == 1 and _is_bold(entry) and not any(map(_is_bold, entries[1:])))
            or (named and (named[1] or named[2]) == str(len(entries) - at))
            or (at == 1 and entry.whole.casefold() == name.casefold())
        ):
            count = at
    return entries[:count]


def _is_bold(entry: Entry) -> bool:
    return entry.whole.startswith("**") and entry.whole.endswith("**")
