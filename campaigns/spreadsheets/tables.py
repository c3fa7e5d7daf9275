"""Reading the rows under a file's headings, and saying where each fault is."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.cells import has_letters, read_cell, read_text
from campaigns.spreadsheets.grids import (
    MOST_ROWS,
    REMEMBERED,
    UNCALCULATED,
    Grid,
    Line,
    cell_at,
    column_letter,
    transposed,
)
from campaigns.spreadsheets.layouts import ID, NAME, Heading, Layout, title_key
from campaigns.spreadsheets.merges import bands, filled_down
from campaigns.spreadsheets.rows import Row, RowValues
from campaigns.systems.sheets import Value

MOST_ERRORS = 30
TOTALS = {"total", "totals", "grand total", "sum", "average"}
# Text pasted from a chat ends in a fence, and may have a rule under its headings.
DECORATION = re.compile(r"```|[-=:]{3,}")


@dataclass(frozen=True)
class UnknownColumn:
    position: int
    title: str
    cells: list[str]  # Those that are not empty.


class Table:
    """With the headings down the side, what is called a row here is a column of the file."""

    def __init__(self, layout: Layout, grid: Grid) -> None:
        along, down = layout.fits(grid.lines)
        if not (along or down):
            raise ValidationError("No column is headed Name. The template shows the headings.")
        self.layout, self.grid, self._is_turned = layout, grid, down > along
        self._across = "row" if self._is_turned else "column"
        self._left_out = [f"the worksheet {title}" for title in grid.unread_worksheets]
        upright = grid.turned() if self._is_turned else grid
        _, header = layout.header(upright.lines, is_turned=self._is_turned)
        self._columns = self._checked_columns(header)
        self._name_at = self._columns.index(NAME)
        body = self._body(upright, header)

        self.headings = [known for known in self._columns if known and known.path != ID.path]
        self.rows = list(until_too_faulty(self._rows(body)))
        if not self.rows:
            raise ValidationError(f"There is nothing under the headings {self._in(header[0])}.")
        self.unknown = list(self._unknown_columns(header[1], body))

    @property
    def ignored(self) -> list[str]:
        return [*map(self.title_of, self.unknown), *self._left_out]

    def title_of(self, column: UnknownColumn) -> str:
        return column.title[:40] or self._crossing(column.position)

    def raise_faults(self) -> None:
        """Each by its row and column."""
        headings = self.layout.headings
        titles = {heading.path: f", {self._across} {heading.title}" for heading in headings}
        faults = [
            f"{row.place}{titles.get(path, '')}: {message}"
            for row in self.rows
            for path, errors in row.faults.items()
            for message in ValidationError(errors).messages
        ]
        if len(faults) > MOST_ERRORS:
            faults[MOST_ERRORS:] = ["There are more after these."]
        if faults:
            raise ValidationError(faults)

    def _place(self, number: int) -> str:
        return f"Column {column_letter(number)}" if self._is_turned else f"Row {number}"

    def _in(self, number: int) -> str:
        noun, mark = self._place(number).split()
        return f"in {noun.lower()} {mark}"

    def _crossing(self, position: int) -> str:
        if self._is_turned:
            return f"row {self.grid.lines[position][0]}"
        return f"column {column_letter(position + 1)}"

    def _checked_columns(self, header: Line) -> list[Heading | None]:
        columns = self.layout.columns(header[1])
        for title, count in Counter(known.title for known in columns if known).items():
            if count > 1:
                problem = f"two {self._across}s are headed {title}"
                raise ValidationError(f"{self._place(header[0])}: {problem}.")
        return columns

    def _body(self, grid: Grid, header: Line) -> list[Line]:
        """The lines under the headings. Whatever else looks like content is noted as left out."""
        below = [line for line in grid.lines if line[0] > header[0]]
        if len(below) > MOST_ROWS:
            raise ValidationError(f"A spreadsheet has at most {MOST_ROWS:,} rows.")
        known = [position for position, heading in enumerate(self._columns) if heading]
        titles = bands(grid.merges, self._name_at, known)
        filled = {number for number, _ in grid.lines}
        body, is_ours = [], False
        for line in grid.lines:
            number, cells = line
            if number == header[0] or (number > header[0] and self._repeats(header, cells)):
                is_ours = True
            elif self._heads_another_table(line, header, after_a_gap=line[0] - 1 not in filled):
                is_ours = False
                self._left_out.append(f"the table that starts {self._in(number)}")
            elif is_ours and number in titles:
                self._left_out.append(f"the title {self._in(number)}")
            elif is_ours and not all(map(DECORATION.fullmatch, filter(None, cells))):
                body.append(line)
        if len(body) > 1 and _is_total(body[-1][1]):
            self._left_out.append(f"the totals {self._in(body.pop()[0])}")
        return list(filled_down(body, grid.merges, self._name_at))

    def _repeats(self, header: Line, cells: Sequence[str]) -> bool:
        """Headings come again above a second group."""
        pairs = zip(self._columns, header[1], strict=True)
        return list(filter(None, cells)) == list(filter(None, header[1])) or all(
            title_key(cell_at(cells, position)) == title_key(title)
            for position, (heading, title) in enumerate(pairs)
            if heading
        )

    def _heads_another_table(self, line: Line, header: Line, *, after_a_gap: bool) -> bool:
        """Without a gap above it, `Test, Climb` is more likely a row that is called Test."""
        number, cells = line
        name = cell_at(cells, self._name_at)
        if not self.layout.heads_names(name) or sum(map(has_letters, cells)) < 2:
            return False
        if number <= header[0]:
            return number < header[0] - 1  # Right above the headings, it has no rows.
        return after_a_gap or (title_key(name) == "name" and self.layout.score(cells) > 1)

    def _rows(self, body: Iterable[Line]) -> Iterator[Row]:
        known = {position: each for position, each in enumerate(self._columns) if each}
        places = {heading.path: place for place, heading in enumerate(known.values())}
        reads = {heading.read for heading in known.values()}
        readers = {read: lru_cache(REMEMBERED)(partial(read_cell, read=read)) for read in reads}
        for number, cells in body:
            padded = cells + [""] * (len(self._columns) - len(cells))
            if not any(texts := [padded[position] for position in known]):
                continue  # It holds only a note at the side.
            row = Row(number, self._place(number))
            values: list[Value] = []
            with row.noting_faults():
                self._require_whole_cells(cells)
                for heading, text in zip(known.values(), texts, strict=True):
                    try:
                        values.append(readers[heading.read](text))
                    except ValidationError as error:
                        values.append(None)
                        row.faults[heading.path] = [error]
                row.values = RowValues(places, values)
            yield row

    def _require_whole_cells(self, cells: Sequence[str]) -> None:
        """Past the headings, `20,ask Sam` has a note. `rope, lamp` and `1,200` may be one cell."""
        width = len(self._columns)
        if not self.grid.may_split_cells or len(cells) <= width:
            return
        heading, last, extra = self._columns[-1], cells[width - 1], cells[width]
        takes_text = heading is None or heading.read is read_text
        if last and extra and (takes_text or not has_letters(extra)):
            raise ValidationError(
                f"“{extra[:40]}” in {self._crossing(width)} has no heading. "
                "Add one, or put quotation marks around any text that holds the separator."
            )

    def _unknown_columns(self, titles: list[str], body: list[Line]) -> Iterator[UnknownColumn]:
        for number, cells in transposed(body):
            title, heading = "", None
            if number <= len(titles):
                title, heading = titles[number - 1], self._columns[number - 1]
            if not heading:
                yield UnknownColumn(number - 1, title, list(filter(None, cells)))


def until_too_faulty(rows: Iterable[Row]) -> Iterator[Row]:
    """Stop once the rows so far, with what the caller notes on them, have more than are listed."""
    faults = 0
    for row in rows:
        yield row
        if (faults := faults + len(row.faults)) > MOST_ERRORS:
            return


def _is_total(cells: Sequence[str]) -> bool:
    label, *rest = filter(None, cells)
    return title_key(label) in TOTALS and not has_letters("".join(rest).replace(UNCALCULATED, ""))
