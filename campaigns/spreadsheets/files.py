"""From a file of either kind to its cells."""

from typing import IO

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.csv_files import read_csv
from campaigns.spreadsheets.encodings import WESTERN
from campaigns.spreadsheets.grids import Fit, Grid
from campaigns.spreadsheets.xlsx_files import read_xlsx

MOST_MEGABYTES = 5
ZIP, OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"


def read_grid(file: IO[bytes], fit: Fit, code_page: str = WESTERN) -> Grid:
    """Of whichever worksheet, or under whichever separator, the headings fit best."""
    data = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(data) > MOST_MEGABYTES * 2**20:
        raise ValidationError(f"A spreadsheet is at most {MOST_MEGABYTES} MB.")
    if not data:
        raise ValidationError("This file is empty.")
    if data.startswith(OLD_OFFICE):
        raise ValidationError(
            "This is neither XLSX nor CSV, but an older XLS or a file with a password. "
            "Save it as XLSX, without one."
        )
    return read_xlsx(data, fit) if data.startswith(ZIP) else read_csv(data, fit, code_page)
