"""Rows as an XLSX file with typed cells. It is gathered on disk, so memory does not grow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlsxwriter import Workbook

Cell = str | int | bool | datetime | None

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
CHUNK_BYTES = 2**18
SHEET_ROWS = 1_000_000  # Excel holds 1,048,576.
CELL_LENGTH = 32_767  # In UTF-16. Excel calls a file with a longer text damaged.
CUT_SHORT = "… (too long for a cell)"

OPTIONS = {
    "constant_memory": True,
    "default_date_format": "yyyy-mm-dd hh:mm:ss",
    "remove_timezone": True,
    "use_zip64": True,
}
# Not the time of the download, so that the same rows give the same file.
PROPERTIES = {"created": datetime(2000, 1, 1, tzinfo=UTC)}


def workbook(
    title: str, widths: Mapping[str, int], batches: Iterable[Iterable[Sequence[Cell]]]
) -> Iterator[bytes]:
    """`widths` has each column's heading, and its width in characters."""
    from xlsxwriter import Workbook  # Only now, as it would add megabytes to every worker.

    with TemporaryDirectory() as folder:
        path = Path(folder, "rows.xlsx")
        with Workbook(path, OPTIONS | {"tmpdir": folder}) as book:
            book.set_properties(PROPERTIES)
            sheets = _Sheets(book, title, widths)
            for batch in batches:
                for row in batch:
                    sheets.append(row)
                yield b""  # The connection goes back to the pool, and a reader who left is noticed.
        with path.open("rb") as file:
            yield from iter(partial(file.read, CHUNK_BYTES), b"")


class _Sheets:
    """A worksheet that goes on in another when it is full."""

    def __init__(self, book: "Workbook", title: str, widths: Mapping[str, int]) -> None:
        self.book, self.title, self.widths = book, title, widths
        self.heading = book.add_format({"bold": True})
        self.text = book.add_format({"num_format": "@"})
        self._begin_sheet(title)

    def append(self, row: Sequence[Cell]) -> None:
        if self.rows == SHEET_ROWS:
            self._begin_sheet(f"{self.title} {len(self.book.worksheets()) + 1}")
        for column, cell in enumerate(row):
            if not isinstance(cell, str):
                self.sheet.write(self.rows, column, cell)
            elif cell:  # `write` would take some texts for formulas or links.
                self.sheet.write_string(self.rows, column, _fitted(cell), self.text)
        self.rows += 1

    def _begin_sheet(self, title: str) -> None:
        self.sheet, self.rows = self.book.add_worksheet(title), 1
        self.sheet.freeze_panes(1, 0)
        for column, (heading, width) in enumerate(self.widths.items()):
            self.sheet.set_column(column, column, width)
            self.sheet.write_string(0, column, heading, self.heading)


def _fitted(text: str) -> str:
    text = text.replace("\r\n", "\n")
    if len(units := text.encode("utf-16-le")) <= 2 * CELL_LENGTH:
        return text
    kept = units[: 2 * (CELL_LENGTH - len(CUT_SHORT))]
    return kept.decode("utf-16-le", errors="ignore") + CUT_SHORT
