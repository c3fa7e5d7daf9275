"""Splits pasted text into lines, and those into cells where it has columns."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.tables.limits import MAX_ROW_LENGTH, MAX_ROWS
from engine.tables.rows import Span, TableError
from engine.tables.spans import DATE, following_on, span_in

BETWEEN_CELLS = " · "
MOST_LINES = 5 * MAX_ROWS  # Rows may wrap.
LONGEST_LINE = 3 * MAX_ROW_LENGTH  # Or stand side by side.
MOST_CELLS = 20

_UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")
# Reddit's empty paragraph, the backslash in `1\.`, and the mark of a table that is quoted.
_MARKUP = re.compile(r"&#x200B;|(?<=[0-9])\\+(?=[-.)])|^> ?(?=\|)", re.IGNORECASE | re.MULTILINE)
_RULE = re.compile(r"(?!- \S+$|—\s*$)[-=_*—:|+\s]*")  # But `—` is a row, with nothing happening.
_NOISE = re.compile(r"```\w*|sep=.|[,;\s\"]*")
_PIPE = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_THOUSANDS = re.compile(r"[0-9]{3}\b")


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    is_indented: bool = False
    is_underlined: bool = False  # As Markdown's headings are.

    @property
    def text(self) -> str:
        return BETWEEN_CELLS.join(filter(None, self.cells))


def lines_of(text: str) -> list[Line]:
    """Without the blank ones. Where a column holds the rows' numbers, it comes first."""
    raw = _MARKUP.sub("", _UNSEEN.sub("", text)).splitlines()
    if too_long := next((at for at, line in enumerate(raw, 1) if len(line) > LONGEST_LINE), 0):
        raise TableError(f"Line {too_long} is too long: a row has {MAX_ROW_LENGTH:,} characters.")
    filled = [
        line for line in filter(None, raw) if not (_RULE.fullmatch(line) or _NOISE.fullmatch(line))
    ]
    if len(filled) > MOST_LINES:
        raise TableError(f"A table has at most {MAX_ROWS:,} rows.")
    if 2 * sum(bool(_PIPE.search(line)) for line in filled) >= len(filled):
        return _arranged(_tidied(raw, ((at, _piped(line)) for at, line in enumerate(raw, 1))))
    with_tabs = sum("\t" in line.strip() for line in filled)
    for delimiter in ";,":
        if 2 * with_tabs < len(filled) <= 2 * sum(delimiter in line for line in filled):
            lines = _arranged(_tidied(raw, _delimited(raw, delimiter)))
            parted = (line.partition(delimiter) for line in filled)
            has_dates = any(DATE.fullmatch(one) and rest[:1].strip() for one, _, rest in parted)
            if has_dates or (_is_numbered(lines, 0) and any(line.cells[1:] for line in lines)):
                return lines
    if with_tabs:
        return _arranged(_tidied(raw, _delimited(raw, "\t")))
    return _tidied(raw, ((at, [line]) for at, line in enumerate(raw, 1)))


def _piped(line: str) -> list[str]:
    return _PIPE.split(line.strip().removeprefix("|"))


def _delimited(raw: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """A spreadsheet quotes whole cells. Any other quotation mark is part of the text."""
    lines = [line.replace(f'{delimiter} "', f'{delimiter}"', 1).rstrip() + "\n" for line in raw]
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    try:
        records = [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        records = [(at, line.split(delimiter)) for at, line in enumerate(raw, 1)]
    for (before, _), (_, cells) in pairwise([(0, []), *records]):
        yield before + 1, cells if delimiter == "\t" else _rejoined(cells, delimiter)


def _rejoined(cells: list[str], delimiter: str) -> list[str]:
    """Someone who types `3,Wolves, hungry` or `4,1,000 coins` means two cells."""
    if len(cells) > 1 and cells[1].startswith("0") and _THOUSANDS.match(cells[1]):
        return [delimiter.join(cells)]
    joined = [[cell] for cell in cells[:2]]
    for before, cell in pairwise(cells[1:]):
        if cell.startswith(" ") or (before[-1:].isdigit() and _THOUSANDS.match(cell)):
            joined[-1].append(cell)
        else:
            joined.append([cell])
    return [delimiter.join(parts) for parts in joined]


def _tidied(raw: list[str], records: Iterator[tuple[int, list[str]]]) -> list[Line]:
    lines: list[Line] = []
    for number, cells in records:
        source = raw[number - 1]
        if _RULE.fullmatch(source):
            is_drawn = source.strip("| \t") and source.strip() != "-"  # That is an empty bullet.
            if lines and lines[-1].number == number - 1 and is_drawn:
                lines[-1] = replace(lines[-1], is_underlined=True)
        elif not _NOISE.fullmatch(source):
            tidy = [" ".join(_BREAK.sub(" ", cell).replace("\\|", "|").split()) for cell in cells]
            while tidy and not tidy[-1]:
                tidy.pop()
            if len(tidy) > MOST_CELLS:
                tidy[MOST_CELLS:] = [BETWEEN_CELLS.join(filter(None, tidy[MOST_CELLS:]))]
            if tidy:
                lines.append(Line(number, tuple(tidy), is_indented=source[:1].isspace()))
    return lines


def _arranged(lines: list[Line]) -> list[Line]:
    width = max((len(line.cells) for line in lines), default=0)
    used = [at for at in range(width) if any(_cell(line, at) for line in lines)]
    if len(used) < width:
        lines = [_with(line, *(_cell(line, at) for at in used)) for line in lines]
    if not _is_numbered(lines, 0):
        found = (at for at in range(1, len(used)) if _is_numbered(lines, at, in_order=True))
        if not (at := next(found, 0)):
            return lines
        return [_with(e, _cell(e, at), *e.cells[:at], *e.cells[at + 1 :]) for e in lines]
    if _has_two_ends(lines):
        return [_with_ends_joined(line) for line in lines]
    return _unfolded(lines, len(used))


def _has_two_ends(lines: list[Line]) -> bool:
    """Whether the first two columns are From and To."""
    ends = [(a, b) for e in lines if (a := _single(e, 0)) and (b := _single(e, 1)) and e.cells[2:]]
    ordered = all(low <= high for low, high in ends)
    follow = sum(high + 1 == low for (_, high), (low, _) in pairwise(ends))
    return ordered and 2 * len(ends) > len(lines) and 2 * follow >= len(ends) - 1


def _with_ends_joined(line: Line) -> Line:
    if _single(line, 0) and _single(line, 1):
        return _with(line, "–".join(line.cells[:2]), *line.cells[2:])
    return line


def _unfolded(lines: list[Line], width: int) -> list[Line]:
    """A book sets a long table in halves, side by side, with the numbers running on."""
    step = next((at for at in range(2, width - 1) if _runs_on(lines, at)), 0)
    if not step:
        return lines
    parts = (_with(e, *e.cells[at : at + step]) for at in range(0, width, step) for e in lines)
    return [part for part in parts if part.text]


def _runs_on(lines: list[Line], at: int) -> bool:
    left, right = _spans(lines, 0), _spans(lines, at)
    if not right or len(right) < len(left) - 1:
        return False
    return right[0].start > left[-1].end and _mostly_follow([left[-1], *right])


def _is_numbered(lines: list[Line], at: int, *, in_order: bool = False) -> bool:
    spans = _spans(lines, at)
    with_columns = sum(len(line.cells) > 1 for line in lines)
    if not spans or 2 * len(spans) < with_columns or 3 * len(spans) < len(lines):
        return False
    return not in_order or (len(spans) > 1 and _mostly_follow(spans))


def _mostly_follow(spans: list[Span]) -> bool:
    return 2 * following_on(spans) >= len(spans) - 1


def _spans(lines: list[Line], at: int) -> list[Span]:
    return [span for e in lines if len(e.cells) > 1 and (span := span_in(_cell(e, at)))]


def _single(line: Line, at: int) -> int | None:
    span = span_in(_cell(line, at))
    return span.low if span and span.low == span.high else None


def _cell(line: Line, at: int) -> str:
    return line.cells[at] if at < len(line.cells) else ""


def _with(line: Line, *cells: str) -> Line:
    return replace(line, cells=cells)
