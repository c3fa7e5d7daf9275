"""Finding the headings in a spreadsheet, and reading the rows under them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, zip_longest
from typing import Generic, TypeVar

from django.core.exceptions import ValidationError

from accounts.form_handling import errors_by_field
from campaigns.spreadsheets.cells import Reader, comparable, read_text
from campaigns.spreadsheets.files import MOST_ROWS, TITLE_ROWS, Cell, Line
from campaigns.systems.sheets import Value

MOST_ERRORS = 30
FENCE = ["```"]
TOTALS = {"total", "totals", "grand total", "sum", "average"}

Paths = dict[str, Value]
Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Heading:
    """A column, and the path (see `campaigns.sheets.flattening`) of the value in it."""

    path: str
    title: str
    read: Reader = read_text
    labels: Mapping[str, str] = field(default_factory=dict)

    def write(self, value: Value) -> Cell:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self.labels.get(str(value), value)


@dataclass(frozen=True)
class Table(Generic[Entry]):
    headings: list[Heading]  # Those that the file has.
    ignored: list[str]  # The file's other columns, and any row of totals.
    rows: list[Paths]
    entries: list[Entry]  # What each row was made into.


class Layout:
    """The columns of one kind of spreadsheet. The first is `Name`, and only that is required."""

    def __init__(self, headings: Iterable[Heading]) -> None:
        self.by_title: dict[str, Heading] = {}
        for heading in headings:
            # A campaign may well call a skill Gear, or both a trait and a counter Luck.
            titles = (f"{heading.title} ({n})" if n > 1 else heading.title for n in count(1))
            title = next(title for title in titles if _key(title) not in self.by_title)
            self.by_title[_key(title)] = replace(heading, title=title)
        self.headings = list(self.by_title.values())

    def fit(self, cells: Sequence[str]) -> int:
        titles = {_key(cell) for cell in cells}
        return len(titles & self.by_title.keys()) if "name" in titles else 0

    def write(self, rows: Iterable[Paths]) -> list[list[Cell]]:
        cells = ([h.write(row.get(h.path)) for h in self.headings] for row in rows)
        return [[heading.title for heading in self.headings], *cells]

    def read(self, lines: Sequence[Line], make: Callable[[Paths], Entry]) -> Table[Entry]:
        """Read every row, or raise with each fault by its row and column. `make` checks a row."""
        header, body = self._split(lines)
        columns = self._columns(header)
        table = Table[Entry]([heading for heading in columns if heading], [], [], [])
        if len(body) > 1 and _is_total(body[-1][1]):
            table.ignored.append(f"the totals in row {body.pop()[0]}")
        errors: list[str] = []
        for number, cells in body:
            try:
                table.rows.append(_read_row(columns, cells))
                table.entries.append(make(table.rows[-1]))
            except ValidationError as error:
                errors += self._located(number, error)
            if len(errors) > MOST_ERRORS:
                raise ValidationError([*errors[:MOST_ERRORS], "There are more after these."])
        if errors:
            raise ValidationError(errors)
        for place, (title, heading) in enumerate(zip(header[1], columns, strict=True)):
            if not heading and any(any(cells[place : place + 1]) for _, cells in body):
                table.ignored.append(title[:40] or f"column {_column_letter(place + 1)}")
        return table

    def _split(self, lines: Sequence[Line]) -> tuple[Line, list[Line]]:
        header = max(lines[:TITLE_ROWS], key=lambda line: self.fit(line[1]), default=(0, []))
        if not self.fit(header[1]):
            raise ValidationError("No column is headed Name. The template shows the headings.")
        if len(lines) - lines.index(header) - 1 > MOST_ROWS:
            raise ValidationError(f"A spreadsheet has at most {MOST_ROWS:,} rows.")
        # Headings come again above a second group, and text pasted from a chat ends in a fence.
        body = [line for line in lines if line[0] > header[0] and line[1] not in (header[1], FENCE)]
        if not body:
            raise ValidationError(f"There is nothing under the headings in row {header[0]}.")
        return header, body

    def _columns(self, header: Line) -> list[Heading | None]:
        number, titles = header
        columns = [self.by_title.get(_key(title)) for title in titles]
        for heading in filter(None, columns):
            if columns.count(heading) > 1:
                raise ValidationError(f"Row {number}: two columns are headed {heading.title}.")
        return columns

    def _located(self, number: int, error: ValidationError) -> list[str]:
        titles = {heading.path: f", column {heading.title}" for heading in self.headings}
        return [
            f"Row {number}{titles.get(path, '')}: {message}"
            for path, errors in errors_by_field(error).items()
            for message in ValidationError(errors).messages
        ]


def _key(title: str) -> str:
    return comparable(title).strip(":*# \ufeff")


def _is_total(cells: Sequence[str]) -> bool:
    label, *rest = filter(None, cells)
    return _key(label) in TOTALS and not any(letter.isalpha() for letter in "".join(rest))


def _read_row(columns: Sequence[Heading | None], cells: Sequence[str]) -> Paths:
    if len(cells) > len(columns):
        raise ValidationError(
            f"“{cells[-1][:40]}” in column {_column_letter(len(cells))} has no heading. "
            "Add one or, in a CSV, put quotation marks around any text that holds the separator."
        )
    row: Paths = {}
    errors = {}
    for heading, text in zip_longest(columns, cells):
        if heading:
            try:
                row[heading.path] = heading.read(text) if text else None
            except ValidationError as error:
                errors[heading.path] = error
    if errors:
        raise ValidationError(errors)
    return row


def _column_letter(number: int) -> str:
    from openpyxl.utils import get_column_letter  # Late, as in `files`.

    return get_column_letter(number)
