"""Text whose cells a separator divides."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.encodings import CODE_PAGES
from campaigns.spreadsheets.grids import Cell, Fit, Grid, Line, bounded, lines_of

SEPARATORS, PUNCTUATION = ",;\t|", ",;"
# Apostrophes count too, so that taking one off again always gives the text back.
FORMULA = re.compile(r"'*[=+\-@\t\r]")


def read_csv(data: bytes, fit: Fit, code_page: str) -> Grid:
    from bs4 import UnicodeDammit  # Late, to keep it out of workers that import nothing.

    decoded = UnicodeDammit(data, user_encodings=["utf-8", code_page])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or code_page
    fits = {separator: fit(_lines(text, separator)) for separator in SEPARATORS}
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
    lines = _lines(_requoted(text, separator), separator, strict=True)
    return Grid(bounded(lines), may_split_cells=separator in PUNCTUATION)


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_escaped, row) for row in rows)
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _lines(text: str, separator: str, *, strict: bool = False) -> Iterator[Line]:
    file = StringIO(text, newline="")
    rows = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
    return lines_of(_unescaped(rows))


def _requoted(text: str, separator: str) -> str:
    """Make strict CSV of `"Rope" ,` and of `"Doc" Holliday`, whose marks are part of the name."""
    plain = rf"[^{separator}\r\n]"
    enclosed = rf'(?P<enclosed>"(?:[^"]++|"")*+") *+(?!{plain})'
    literal = rf'(?P<literal>"(?:(?!"){plain})*+"{plain}++)'

    def strictly(cell: re.Match[str]) -> str:
        return cell["enclosed"] or '"{}"'.format(cell["literal"].replace('"', '""'))

    return re.sub(rf"(?<!{plain}) *+(?:{enclosed}|{literal})", strictly, text)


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
