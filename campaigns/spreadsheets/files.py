"""Between a file's bytes and rows of text."""

import csv
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from itertools import islice
from typing import IO
from zipfile import ZipFile

import charset_normalizer
from django.core.exceptions import ValidationError

from campaigns.spreadsheets.encodings import CODE_PAGES, UNICODE, WESTERN

MOST_MEGABYTES = 5
MOST_UNPACKED_MEGABYTES = 50
MOST_ROWS = 2_000
MOST_COLUMNS = 1_000
TITLE_ROWS = 30  # How far down the headings may be.
XLSX_CELL_LENGTH = 32_767

DELIMITERS = ",;\t|"
# Apostrophes count too, so that taking one off again always gives the text back.
FORMULA = re.compile(r"'*[=+\-@\t\r]")

Cell = str | int | None
Line = tuple[int, list[str]]  # A row that is not blank, and its number in the file.
Fit = Callable[[Sequence[str]], int]  # How much a row looks like the headings that are wanted.


def read_lines(file: IO[bytes], fit: Fit, code_page: str = WESTERN) -> list[Line]:
    """The rows of whichever worksheet, or under whichever delimiter, the headings fit best."""
    data = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(data) > MOST_MEGABYTES * 2**20:
        raise ValidationError(f"A spreadsheet is at most {MOST_MEGABYTES} MB.")
    return _read_xlsx(data, fit) if data.startswith(b"PK\3\4") else _read_csv(data, fit, code_page)


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_escaped, row) for row in rows)
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    # Imported only when needed, as it would add megabytes to every worker.
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, start=1):
        for place, value in enumerate(row, start=1):
            if not isinstance(value, str):
                sheet.cell(number, place, value)
            elif len(value) > XLSX_CELL_LENGTH:
                raise ValidationError(f"{row[0]} has a text too long for XLSX. Download the CSV.")
            elif value:
                cell = sheet.cell(number, place, ILLEGAL_CHARACTERS_RE.sub("", value))
                cell.data_type = "s"  # Text, even if it starts like a formula.
    for place, heading in enumerate(sheet[1], start=1):
        heading.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(place)].width = len(str(heading.value)) + 4
    sheet.column_dimensions["A"].width = 24
    sheet.freeze_panes = "B2"
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _read_csv(data: bytes, fit: Fit, code_page: str) -> list[Line]:
    encodings = [*UNICODE, code_page]
    # Invented names look like noise in any encoding, so the order decides, not how a text reads.
    readings = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    decoded = min(readings, key=lambda reading: encodings.index(reading.encoding), default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise ValidationError(
            f"This is neither XLSX nor CSV in Unicode or {CODE_PAGES[code_page]} letters. "
            "Save it as XLSX, or as UTF-8 CSV."
        )

    def lines(delimiter: str, *, strict: bool = False) -> Iterator[Line]:
        file = StringIO(text, newline="")
        rows = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
        return _lines(_unescaped(rows))

    return _bounded(lines(max(DELIMITERS, key=lambda d: _best(lines(d), fit)), strict=True))


def _read_xlsx(data: bytes, fit: Fit) -> list[Line]:
    try:
        unpacked = sum(part.file_size for part in ZipFile(BytesIO(data)).infolist())
        if unpacked > MOST_UNPACKED_MEGABYTES * 2**20:
            raise ValidationError(f"Unpacked, an XLSX is at most {MOST_UNPACKED_MEGABYTES} MB.")
        from openpyxl import load_workbook

        book = load_workbook(BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs store the wrong size, which would hide rows.
        best = max(sheets, key=lambda sheet: _best(_lines(sheet.values), fit))
        return _bounded(_lines(best.values))
    except ValidationError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file.
        raise ValidationError("This XLSX is damaged, or is another kind of file.") from error


def _lines(rows: Iterable[Sequence[object]]) -> Iterator[Line]:
    for number, row in enumerate(rows, start=1):
        cells = ["" if cell is None else str(cell).strip() for cell in row[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _best(lines: Iterable[Line], fit: Fit) -> int:
    return max((fit(cells) for _, cells in islice(lines, TITLE_ROWS)), default=0)


def _bounded(lines: Iterable[Line]) -> list[Line]:
    """Enough rows to tell that there are too many, and no more."""
    return list(islice(lines, TITLE_ROWS + MOST_ROWS + 1))


def _escaped(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def _unescaped(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    read = 0
    try:
        for row in rows:
            yield [cell.removeprefix("'") if FORMULA.match(cell) else cell for cell in row]
            read += 1
    except csv.Error as error:
        problem = "a cell is too long, or its quotation marks do not pair up"
        raise ValidationError(f"Row {read + 1}: {problem}.") from error
