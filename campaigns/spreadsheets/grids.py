"""A file's cells as text, whichever kind of file it was."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.text import normalize_newlines

from campaigns.spreadsheets.allowances import Allowances

MOST_ROWS = 2_000
MOST_COLUMNS = 1_000
TITLE_ROWS = 30  # How far down the headings may be.
CELL_LENGTH = 131_072  # As in `csv`.
# A wide sheet is a few values many times over, and each is worked out and kept only once.
REMEMBERED = 4_096

# What a cell holds in place of a formula's result, when the file has none.
UNCALCULATED = "#UNCALCULATED"
# These are left at the ends of cells by other programs, and show nowhere.
PADDING = " \0\x1a\u200b\ufeff"

Cell = str | int | None
Line = tuple[int, list[str]]  # A row that is not blank, and its number in the file.
Fit = Callable[[Iterable[Line]], int]  # How much the first rows look like the table that is wanted.


class Merge(NamedTuple):
    """Cells that show as one. Only the first holds the value. All four count from 1."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Grid:
    lines: list[Line]
    # Its separator is also punctuation, so a row's extra cell may be the end of the one before.
    may_split_cells: bool = False
    merges: list[Merge] = field(default_factory=list)
    unread_worksheets: list[str] = field(default_factory=list)  # Those with such a table too.

    def turned(self) -> "Grid":
        """With its columns for lines, and without its blank rows."""
        numbers = [number for number, _ in self.lines]
        merges = [
            Merge(left, bisect_left(numbers, top) + 1, right, bisect_right(numbers, bottom))
            for top, left, bottom, right in self.merges
        ]
        return replace(self, lines=transposed(self.lines), merges=merges)


def lines_of(rows: Iterable[Line], allowances: Allowances) -> Iterator[Line]:
    """Tidied, and with one cell at most past the last column."""
    tidied = lru_cache(REMEMBERED)(_tidied)
    for number, row in rows:
        allowances.cells.spend(len(row))
        allowances.characters.spend(length := sum(map(len, row)))
        if length > CELL_LENGTH and max(map(len, row)) > CELL_LENGTH:
            raise ValidationError(f"Row {number}: a cell has at most {CELL_LENGTH:,} characters.")
        if len(row) > MOST_COLUMNS:
            row = [*row[:MOST_COLUMNS], "".join(row[MOST_COLUMNS:])]
        if length and any(cells := list(map(tidied, row))):
            yield number, cells
        else:
            allowances.blank_rows.spend()


def bounded(lines: Iterable[Line]) -> list[Line]:
    """Enough rows to tell that there are too many, and no more."""
    kept = []
    for number, cells in islice(lines, TITLE_ROWS + MOST_ROWS + 1):
        if cell_at(cells, MOST_COLUMNS):
            raise ValidationError(
                f"Row {number}: a spreadsheet has at most {MOST_COLUMNS:,} columns, "
                f"and this has a value past column {column_letter(MOST_COLUMNS)}."
            )
        kept.append((number, cells))
    return kept


def transposed(lines: Sequence[Line]) -> list[Line]:
    """The columns, numbered from 1. Each has a cell for each of the lines."""
    columns = zip_longest(*(cells for _, cells in lines), fillvalue="")
    return [(number, list(cells)) for number, cells in enumerate(columns, start=1) if any(cells)]


def cell_at(cells: Sequence[str], position: int) -> str:
    """A line may stop at its last value."""
    return cells[position] if position < len(cells) else ""


def column_letter(number: int) -> str:
    # Imported only when needed, as openpyxl would add megabytes to every worker.
    from openpyxl.utils import get_column_letter

    return get_column_letter(number)


def _tidied(cell: str) -> str:
    return normalize_newlines(cell).strip().strip(PADDING).strip()
