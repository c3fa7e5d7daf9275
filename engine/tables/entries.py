"""Tells a table's headings from its rows, and the rows' numbers from their text."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from engine.tables.columns import BETWEEN_CELLS, Line
from engine.tables.dice import die_named
from engine.tables.rows import Span, TableError
from engine.tables.spans import DATE, following_on, is_by_dashes, numbered, span_in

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
_NAMES_ITS_DIE = re.compile(r"[dD][0-9]+:? [A-Z].*|.* \((?:[Rr]oll )?1?[dD][0-9]+\):?")
_BEFORE_A_NUMBER = re.compile(" (?=[0-9])")
_BROKEN_WORD = re.compile(r"[^\W\d_]-")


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
    if len(titles) > MOST_HEADINGS and 2 * len(titles) > len(lines):  # A wiki numbers a list so.
        raise TableError("Most lines start with “#”, which marks a title. Start rows with “- ”.")
    apart = set(titles)
    lines = _with_numbers_beside([line for line in lines if line not in apart])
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
        _check_one_on_a_line(rows)
    else:
        above = _above_a_list(entries, name)
        rows = _listed_rows(entries[len(above) :])
    headings = sorted(titles + [each.line for each in above], key=lambda line: line.number)
    return Entries(headings, rows, numbered=any(row.span for row in rows))


def die_in(heading: Line) -> str:
    found = _DIE_IN_TEXT.search(heading.text)
    return found[0] if found else ""


def has_die_for(heading: Line, count: int) -> bool:
    """Whether it names a die with a total for each of so many rows."""
    try:
        return len(die_named(die_in(heading)).totals) == count
    except TableError:
        return False


def title_in(heading: Line) -> str:
    """What a heading calls the table, if it is more than a column's name."""
    title = _DIE_IN_TEXT.sub("", heading.text).replace("()", "").strip("#*_:·,; ")
    return "" if _HEADER.fullmatch(title) or BETWEEN_CELLS in title else title


def _with_numbers_beside(lines: list[Line]) -> list[Line]:
    """A table copied from a web page may have each number on a line above its row."""
    alone = (None if line.cells[1:] else span_in(line.text) for line in lines)
    found = {at: span for at, span in enumerate(alone) if span}
    if len(found) < 2 or any(at + 1 in found or at + 1 == len(lines) for at in found):
        return lines
    take_turns = len(lines) - min(found) == 2 * len(found)
    if not take_turns and not _count_up(list(found.values())):
        return lines
    return [
        replace(line, cells=line.cells + lines[at + 1].cells) if at in found else line
        for at, line in enumerate(lines)
        if at - 1 not in found
    ]


def _entry(line: Line, *, is_first: bool, by_dashes: bool) -> Entry:
    first, *rest = line.cells
    text = BETWEEN_CELLS.join(filter(None, rest))
    if rest and (span := span_in(first, is_first=is_first)):
        return Entry(line, line.text, text, span, is_marked=True)
    if rest and DATE.fullmatch(first):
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
    if any(entry.has_bullet for entry in entries[:above]):
        return False
    # However many lines lie among these, as a plain list they would have the wrong odds.
    is_sure = any(e.is_marked for e in entries) or any(low != high for low, high in spans)
    is_likely = len(spans) > 2 and spans[0].start == 1
    if (is_sure or is_likely) and len(spans) > above and _count_up(spans):
        return True
    if is_sure and is_likely and above > MOST_HEADINGS and _count_up(spans):
        raise TableError(
            f"The numbered rows start on line {entries[above].line.number}. Take out the text "
            "above them or, if all the lines are rows, start each with “- ”."
        )
    bare = sum(not b.span and not _carries_on(a, b) for a, b in pairwise(entries[above:]))
    if above > MOST_HEADINGS or len(spans) <= bare:
        return False
    rises = all(a.start < b.start for a, b in pairwise(spans))
    follow = following_on(spans)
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
    """As when the first column was copied alone, or before the second.

    `10`, `50`, `20` is a list of its own.
    """
    spans = [entry.span for entry in entries if entry.span and not entry.has_bullet]
    if len(spans) == len(entries):
        return _count_up(spans) and any(low != high for low, high in spans)
    return _count_up(spans) and 2 * len(spans) == len(entries)


def _count_up(spans: list[Span]) -> bool:
    """With room for the steps of a d66, and for a gap that is yet to be named."""
    follow = following_on(spans)
    return follow > 0 and 4 * follow >= 3 * (len(spans) - 1)


def _numbered_rows(entries: list[Entry], headings: list[Line]) -> list[Entry]:
    """A heading may come again, at the top of a book's next column."""
    repeated = {heading.text for heading in headings}
    rows: list[Entry] = []
    for before, entry in pairwise([entries[0], *entries]):
        if entry.span:
            rows.append(entry)
        elif entry.line.text in repeated or _names_columns(entry.whole):
            continue
        elif _carries_on(before, entry):
            rows[-1] = _continued(rows[-1], entry)
        else:
            raise TableError(
                f"Line {entry.line.number} (“{entry.whole[:30]}”) has no number, though others "
                "do. Number it, or join it to the line above."
                + ("" if rows[0].is_marked else f" {IF_TEXT}")
            )
    return rows


def _names_columns(text: str) -> bool:
    """`d6 Result` does, where `1d4` or `die.` may be the end of a row."""
    return " " in text and bool(_HEADER.fullmatch(text)) and not _DIE_IN_TEXT.fullmatch(text)


def _check_one_on_a_line(rows: list[Entry]) -> None:
    """A book sets a long table in halves, and a PDF gives them with only a space between."""
    end, seconds = max(row.span.end for row in rows if row.span), []
    for row in rows[:2]:
        later = (numbered(row.text[at.end() :]) for at in _BEFORE_A_NUMBER.finditer(row.text))
        alike = (e for e in later if e and e.is_marked == row.is_marked and e.text[:1].isupper())
        second = next((each for each in alike if each.span.start == end + 1), None)
        if row.line.cells[1:] or not second:
            return
        end = second.span.end
        seconds.append(f"{second.span} {second.text}")
    raise TableError(
        f"Line {rows[0].line.number} holds a second row (“{seconds[0][:30]}”). Put each on a line "
        "of its own. If it is all one row, put “|” after each line’s number."
    )


def _listed_rows(entries: list[Entry]) -> list[Entry]:
    """Only bullets tell where a row starts, so only among them can one wrap."""
    rows: list[Entry] = []
    for before, entry in pairwise([*entries[:1], *entries]):
        may_wrap = rows and rows[-1].has_bullet and not entry.has_bullet
        # The editor shows a list with dashes, and people add a row below without one.
        is_added = before.line.text.startswith("- ") and not entry.line.is_indented
        if may_wrap and not is_added and _carries_on(before, entry):
            rows[-1] = _continued(rows[-1], entry)
        else:
            rows.append(replace(entry, text=entry.whole, span=None))
    return rows


def _continued(row: Entry, rest: Entry) -> Entry:
    space = "" if _BROKEN_WORD.fullmatch(row.text[-2:]) else " "
    return replace(row, text=f"{row.text}{space}{rest.whole}".strip())


def _carries_on(before: Entry, entry: Entry) -> bool:
    """Whether a line without a number is the rest of the one before, as a PDF breaks them."""
    starts_a_row = before.span or (before.has_bullet and not entry.has_bullet)
    if entry.line.is_indented and not (starts_a_row and before.line.is_indented):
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
        # A list has no numbers, so `No.` is an oracle's answer and not the name of their column.
        is_header = _HEADER.fullmatch(entry.whole) and not _NAMES_THE_NUMBERS.fullmatch(entry.whole)
        if (
            (is_header and not _HEADER.fullmatch(entries[-1].whole))
            or (entry.line.cells[1:] and _HEADER.fullmatch(entry.line.cells[0]))
            or (entry.whole.endswith(":") and not entries[-1].whole.endswith(":"))
            or (at == 1 and _is_bold(entry) and not any(map(_is_bold, entries[1:])))
            or (
                _NAMES_ITS_DIE.fullmatch(entry.whole) and has_die_for(entry.line, len(entries) - at)
            )
            or (at == 1 and entry.whole.casefold() == name.casefold())
        ):
            count = at
    return entries[:count]


def _is_bold(entry: Entry) -> bool:
    return entry.whole.startswith("**") and entry.whole.endswith("**")
