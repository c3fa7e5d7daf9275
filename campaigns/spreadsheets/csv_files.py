"""Text whose cells a separator divides."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, TextIOWrapper

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.allowances import Allowances
from campaigns.spreadsheets.encodings import CODE_PAGES
from campaigns.spreadsheets.grids import Cell, Fit, Grid, Line, bounded, lines_of

SEPARATORS, PUNCTUATION = ",;\t|", ",;"
LINE_LENGTH = 1_000_000
BLANK = " \r\n"
# Apostrophes count too, so that taking one off again always gives the text back.
FORMULA = re.compile(r"'*[=+\-@\t\r]")


def read_csv(data: bytes, fit: Fit, code_page: str) -> Grid:
    from bs4 import UnicodeDammit  # Late, to keep it out of workers that import nothing.

    decoded = UnicodeDammit(data, user_encodings=["utf-8", code_page])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or code_page
    # A sheet that is formatted to its end is saved with a million blank rows.
    filled = text.rstrip(SEPARATORS + BLANK)
    fits = {separator: fit(_lines(filled, separator)) for separator in SEPARATORS}
    separator = max(fits, key=fits.__getitem__)
    is_guess = decoded.contains_replacement_characters or not encoding.startswith(
        ("utf", code_page)
    )
    # UTF-16 without its byte-order mark has a null beside each Latin letter.
    if is_guess or text.rstrip("\0").count("\0") > len(text) / 4:
        raise ValidationError(
            f"This is neither XLSX nor CSV in Unicode or {CODE_PAGES[code_page]} letters. "
            "Save it as XLSX, or as UTF-8 CSV."
        )
    lines = _lines(_requoted(text.rstrip(separator + BLANK), separator), separator, strict=True)
    return Grid(bounded(lines), may_split_cells=separator in PUNCTUATION)


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    text = TextIOWrapper(BytesIO(), "utf-8-sig", newline="")
    csv.writer(text).writerows(map(_escaped, row) for row in rows)
    return text.detach().getvalue()


def _lines(text: str, separator: str, *, strict: bool = False) -> Iterator[Line]:
    file = TextIOWrapper(BytesIO(text.encode()), "utf-8", newline="")  # A quarter of a `StringIO`.
    rows = csv.reader(map(_short, file), delimiter=separator, skipinitialspace=True, strict=strict)
    return lines_of(_unescaped(rows), Allowances())


def _short(line: str) -> str:
    """`csv` would split a line of any length, into cells that take fifty times the memory."""
    if len(line) > LINE_LENGTH:
        raise ValidationError(f"A line of a CSV has at most {LINE_LENGTH:,} characters.")
    return line


def _requoted(text: str, separator: str) -> str:
    """Make strict CSV of `"Rope" ,` and of `"Doc" Holliday`, whose marks are part of the name."""
    if '"' not in text:
        return text
    plain = rf"[^{separator}\r\n]"
    # Taken in runs, since some programs put every cell in quotation marks.
    strict = rf'(?P<strict>(?:"(?:[^"]++|"")*+"[{separator}\r\n]++)++)'
    enclosed = rf'(?P<enclosed>"(?:[^"]++|"")*+") *+(?!{plain})'
    literal = rf'(?P<literal>"(?:(?!"){plain})*+"{plain}++)'

    def strictly(cell: re.Match[str]) -> str:
        whole = cell["strict"] or cell["enclosed"]
        return whole or '"{}"'.format(cell["literal"].replace('"', '""'))

    return re.sub(rf"(?<!{plain}) *+(?:{strict}|{enclosed}|{literal})", strictly, text)


def _escaped(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def _unescaped(rows: Iterable[list[str]]) -> Iterator[Line]:
    read = 0
    try:
        for read, row in enumerate(rows, start=1):
            if "'" in "".join(row):
                row = [
                    cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in row
                ]
            yield read, row
    except csv.Error as error:
        problem = "a cell is too long, or its quotation marks do not pair up"
        raise ValidationError(f"Row {read + 1}: {problem}.") from error
