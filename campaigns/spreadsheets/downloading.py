"""A layout's rows as a file. The first row has the headings, and the first column the names."""

from collections.abc import Callable, Sequence

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.csv_files import write_csv
from campaigns.spreadsheets.grids import Cell
from campaigns.spreadsheets.workbooks import CONTENT_TYPE, fits_a_cell, workbook

Rows = Sequence[Sequence[Cell]]

NAME_WIDTH = 24


def write_xlsx(rows: Rows) -> bytes:
    """A text is never cut short, since importing the file would then cut the stored one."""
    headings, *body = rows
    for row in body:
        if not all(fits_a_cell(cell) for cell in row if isinstance(cell, str)):
            raise ValidationError(f"{row[0]} has a text too long for XLSX. Download the CSV.")
    widths = {str(title): len(str(title)) + 4 for title in headings}
    widths[str(headings[0])] = NAME_WIDTH
    return b"".join(workbook("Sheet", widths, [body], frozen_columns=1))


# By extension, each with its content type.
WRITERS: dict[str, tuple[Callable[[Rows], bytes], str]] = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, CONTENT_TYPE),
}
