"""Rows as an XLSX file with typed cells. It is gathered on disk, so memory does not grow."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from campaigns.temporary import check_temporary_folder

if TYPE_CHECKING:
    from xlsxwriter import Workbook

Cell = str | int | bool | datetime | None

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
CHUNK_BYTES = 2**18
SHEET_ROWS = 1_000_000  # Excel holds 1,048,576.
CELL_LENGTH = 32_767  # In UTF-16. Excel calls a file with a longer text damaged.
CUT_SHORT = "… (too long for a cell)"
TITLE_LENGTH = 12  # Even in emoji, that leaves room for a number within Excel's 31.

# XlsxWriter gives a cell's other characters that XML forbids as codes, but not a title's.
SURROGATE = re.compile("[\ud800-\udfff]")
NOT_IN_A_TITLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff\[\]:*?/\\']")

OPTIONS = {
    "constant_memory": True,
    "default_date_format": "yyyy-mm-dd hh:mm:ss",
    "remove_timezone": True,
    "use_zip64": True,
}
# Not the time of the download, so that the same rows give the same file.
PROPERTIES = {"created": datetime(2000, 1, 1, tzinfo=UTC)}


def workbook(
    title: str,
    widths: Mapping[str, int],
    batches: Iterable[Iterable[Sequence[Cell]]],
    *,
    frozen_columns: int = 0,
) -> Iterator[bytes]:
    """`widths` has each column's heading, and its width in characters."""
    from xlsxwriter import Workbook  # Only now, as it would add megabytes to every worker.

    from campaigns.spreadsheets.quick_worksheet import QuickWorksheet

    check_temporary_folder()
    with TemporaryDirectory() as folder:
        path = Path(folder, "rows.xlsx")
        book = Workbook(path, OPTIONS | {"tmpdir": folder})
        book.worksheet_class = QuickWorksheet
        book.set_properties(PROPERTIES)
        with closing(_Sheets(book, title, widths, frozen_columns)) as sheets:
            for batch in batches:
                for row in batch:
                    sheets.append(row)
                yield b""  # The connection goes back to the pool, and a reader who left is noticed.
            book.close()  # This packs the file, which one that was abandoned is spared.
        with path.open("rb") as file:
            yield from iter(partial(file.read, CHUNK_BYTES), b"")


def fits_a_cell(text: str) -> bool:
    return len(text) <= CELL_LENGTH // 2 or len(_units(text)) <= 2 * CELL_LENGTH


class _Sheets:
    """A worksheet that goes on in another when it is full."""

    def __init__(
        self, book: "Workbook", title: str, widths: Mapping[str, int], frozen_columns: int
    ) -> None:
        self.book, self.widths, self.frozen_columns = book, widths, frozen_columns
        self.title = NOT_IN_A_TITLE.sub(" ", title)[:TITLE_LENGTH].strip()
        self.heading = book.add_format({"bold": True})
        self.text = book.add_format({"num_format": "@"})
        self._begin_sheet(self.title)

    def append(self, row: Sequence[Cell]) -> None:
        if self.rows == SHEET_ROWS:
            self._begin_sheet(f"{self.title} {len(self.book.worksheets()) + 1}")
        # `write` is slow to find a cell's type, and would take some texts for formulas or links.
        for column, cell in enumerate(row):
            if type(cell) is int:
                self.sheet.write_number(self.rows, column, cell)
            elif isinstance(cell, str):
                if cell:
                    self.sheet.write_string(self.rows, column, _fitted(cell), self.text)
            elif cell is not None:
                self.sheet.write(self.rows, column, cell)
        self.rows += 1

    def close(self) -> None:
        for sheet in self.book.worksheets():
            sheet.row_data_fh.close()

    def _begin_sheet(self, title: str) -> None:
        self.sheet, self.rows = self.book.add_worksheet(title), 1
        self.sheet.freeze_panes(1, self.frozen_columns)
        for column, (heading, width) in enumerate(self.widths.items()):
            self.sheet.set_column(column, column, width)
            self.sheet.write_string(0, column, _fitted(heading), self.heading)


def _fitted(text: str) -> str:
    text = text.replace("\r\n", "\n")
    if not text.isascii():
        text = SURROGATE.sub("\ufffd", text)
    if fits_a_cell(text):
        return text
    kept = _units(text)[: 2 * (CELL_LENGTH - len(CUT_SHORT))]
    return kept.decode("utf-16-le", errors="ignore") + CUT_SHORT


def _units(text: str) -> bytes:
    return text.encode("utf-16-le", errors="replace")
