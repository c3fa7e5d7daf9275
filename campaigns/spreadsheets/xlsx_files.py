"""Workbooks. openpyxl is imported only when needed, as it would add megabytes to every worker."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.grids import (
    UNCALCULATED,
    Cell,
    Fit,
    Grid,
    Line,
    Merge,
    bounded,
    cell_at,
    lines_of,
)

MOST_UNPACKED_MEGABYTES = 50
CELL_LENGTH = 32_767

# Strict Open XML says the same things under other names, which openpyxl does not know.
STRICT = re.compile(
    rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/(main|relationships)"
)
TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/\2"
# How Excel writes a control character, such as the carriage return of a pasted line break,
# and the underscore of a text that only looks like one.
ESCAPED_CONTROL = re.compile("_x(00[01][0-9A-F]|005F)_", re.IGNORECASE)
MERGED_RANGE = re.compile(rb"""[<:]mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")
# In a number's format, a percent sign that is quoted or escaped is only printed.
PRINTED_AS_IS = re.compile(r'"[^"]*"|[\\_*].')

# It warns of each feature that it would drop on saving, such as drop-down lists. Nothing is saved.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_xlsx(data: bytes, fit: Fit) -> Grid:
    try:
        package = _transitional(data)
        sheets = zip(_sheets(package, results=True), _sheets(package, results=False), strict=True)
        fits = {pair: fit(_lines(*pair)) for pair in sheets}
        best = max(fits, key=fits.__getitem__)
        # A list of loot is headed Name too, so that alone is not enough.
        alike = [pair for pair in fits if pair != best and fits[pair] >= min(fits[best], 2)]
        lines = bounded(_lines(*best))
        return Grid(
            lines,
            merges=_merges(best[0], lines),
            unread_worksheets=[sheet.title for sheet, _ in alike],
        )
    except ValidationError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file.
        raise ValidationError(
            "This XLSX is damaged, or is another kind of file, such as ODS or Numbers. "
            "Save it again as XLSX or CSV."
        ) from error


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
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
            elif len(value) > CELL_LENGTH:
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


def _transitional(data: bytes) -> bytes:
    package = ZipFile(BytesIO(data))
    if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
        raise ValidationError(f"Unpacked, an XLSX is at most {MOST_UNPACKED_MEGABYTES} MB.")
    if not STRICT.search(package.read("_rels/.rels")):
        return data
    file = BytesIO()
    with ZipFile(file, "w") as converted:
        for name in package.namelist():
            converted.writestr(name, STRICT.sub(TRANSITIONAL, package.read(name)))
    return file.getvalue()


def _sheets(package: bytes, *, results: bool) -> Iterator[Any]:
    """openpyxl gives either formulas or their results, and never both at once."""
    from openpyxl import load_workbook

    for sheet in load_workbook(BytesIO(package), read_only=True, data_only=results).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs store the wrong size, which would hide rows.
            yield sheet


def _lines(results: Iterable[Sequence[Any]], formulas: Iterable[Sequence[Any]]) -> Iterator[Line]:
    rows = (list(map(_text, *row)) for row in zip(results, formulas, strict=True))
    for number, cells in lines_of(rows):
        while not cells[-1]:
            cells.pop()
        yield number, cells


def _merges(sheet: Any, lines: list[Line]) -> list[Merge]:
    """Those that hold a value. openpyxl lists them only after loading every cell into memory."""
    from openpyxl.worksheet.cell_range import CellRange

    with sheet._get_source() as source:
        ranges = (CellRange(found[1].decode()) for found in MERGED_RANGE.finditer(source.read()))
    rows = dict(lines)
    return [
        Merge(each.min_row, each.min_col, each.max_row, each.max_col)
        for each in ranges
        if cell_at(rows.get(each.min_row, []), each.min_col - 1)
    ]


def _text(cell: Any, as_written: Any) -> str:
    """As near as matters to what the cell shows."""
    match cell.value:
        case None:
            # A formula whose result is empty text has the type "str".
            return UNCALCULATED if as_written.data_type == "f" and cell.data_type != "str" else ""
        case bool():
            return str(cell.value).upper()
        case int() | float() if "%" in PRINTED_AS_IS.sub("", cell.number_format):
            return f"{cell.value * 100:.15g}%"
        case float():
            return f"{cell.value:.15g}"  # The digits after these are rounding errors.
        case datetime():
            return str(cell.value).removesuffix(" 00:00:00")
    return ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), str(cell.value))
