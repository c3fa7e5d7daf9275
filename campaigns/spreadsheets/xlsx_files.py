"""Finding the table in a workbook, at a cost that follows its values and not its formatting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from django.core.exceptions import ValidationError

from campaigns.spreadsheets.allowances import Allowance, Allowances
from campaigns.spreadsheets.grids import Fit, Grid, Line, Merge, bounded, cell_at, lines_of
from campaigns.spreadsheets.xlsx_cells import CellReader, Records
from campaigns.spreadsheets.xlsx_package import Package, name_of

LAST_ROW = 1_048_576
MOST_WORKSHEETS = 200
MOST_MERGES = 100_000

END_OF_A_VALUE = re.compile(rb"</(?:\w++:)?(?:v|is|f)>")
END_OF_THE_ROWS = re.compile(rb"</(?:\w++:)?sheetData>")
MERGED_RANGE = re.compile(rb"""mergeCell\s++ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")


def read_xlsx(data: bytes, fit: Fit) -> Grid:
    try:
        book = _Workbook(Package(data))
        fits = {sheet: fit(book.lines(sheet)) for sheet in book.worksheets}
        best = max(fits, key=fits.__getitem__)
        # A list of loot is headed Name too, so that alone is not enough.
        alike = [sheet for sheet in fits if sheet != best and fits[sheet] >= min(fits[best], 2)]
        lines = bounded(book.lines(best))
        return Grid(
            lines, merges=_merges(best, lines), unread_worksheets=[sheet.title for sheet in alike]
        )
    except ValidationError:
        raise
    except Exception as error:  # ZIP, XML and each kind of value fail in ways of their own.
        raise ValidationError(
            "This XLSX is damaged, or is another kind of file, such as ODS or Numbers. "
            "Save it again as XLSX or CSV."
        ) from error


@dataclass(frozen=True, eq=False)
class _Worksheet:
    title: str
    part: str
    filled_chunks: int  # The rows after these are only formatted, and there may be a million.
    merged_ranges: list[bytes]


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._package, self._allowances = package, Allowances()
        self._merges = Allowance(MOST_MERGES, "An XLSX has at most {} merged ranges.")
        main = dict(package.relations().values())["officeDocument"]
        self._relations = package.relations(main)
        titles, is_from_1904 = self._contents(main)
        if len(titles) > MOST_WORKSHEETS:
            raise ValidationError(f"An XLSX has at most {MOST_WORKSHEETS} visible worksheets.")
        self.worksheets = [self._skimmed(title, part) for part, title in titles.items()]
        texts, styles = self._shared("sharedStrings", depth=1), self._shared("styles", depth=2)
        self._cells = CellReader(texts, styles, is_from_1904=is_from_1904)

    def lines(self, sheet: _Worksheet) -> Iterator[Line]:
        return lines_of(self._rows(sheet), self._allowances)

    def _rows(self, sheet: _Worksheet) -> Iterator[Line]:
        """Only those that the file has, whatever their numbers and whatever size it declares."""
        chunks = islice(self._package.chunks(sheet.part), sheet.filled_chunks)
        number = last_filled = 0
        for section, row in self._package.records(chunks, depth=2):
            if section != "sheetData":
                continue
            number = int(float(row.get("r", number + 1)))
            if cells := self._cells.row(row):
                if number > LAST_ROW:
                    raise ValidationError(f"A worksheet ends at row {LAST_ROW:,}.")
                if number <= last_filled:
                    raise ValueError("The rows are out of order.")
                last_filled = number
            self._allowances.cells.spend(max(len(row) - len(cells), 0))  # The blanks at its end.
            yield number, cells

    def _contents(self, main: str) -> tuple[dict[str, str], bool]:
        """The visible worksheets' titles by their parts, and whether dates count from 1904."""
        is_from_1904, titles = False, {}
        for _, section in self._package.records(self._package.chunks(main)):
            if name_of(section) == "workbookPr":
                is_from_1904 = section.get("date1904") in ("1", "true")
            elif name_of(section) == "sheets":
                for sheet in section:
                    key = next((text for name, text in sheet.items() if name.endswith("}id")), "")
                    kind, part = self._relations.get(key, ("", ""))
                    if kind == "worksheet" and sheet.get("state", "visible") == "visible":
                        titles[part] = sheet.attrib["name"][:40]
                break
        return titles, is_from_1904

    def _shared(self, kind: str, *, depth: int) -> Records:
        part = dict(self._relations.values()).get(kind)
        return self._package.records(self._package.chunks(part), depth) if part else ()

    def _skimmed(self, title: str, part: str) -> _Worksheet:
        """Searching the text is many times quicker than parsing it."""
        filled, blanks, ranges, is_among_rows = 0, 0, [], True
        for count, chunk in enumerate(self._package.chunks(part), start=1):
            if is_among_rows:
                end = END_OF_THE_ROWS.search(chunk) if b"sheetData>" in chunk else None
                if END_OF_A_VALUE.search(chunk, 0, end.start() if end else len(chunk)):
                    filled = count + 1  # Its row may end in the next.
                    self._allowances.cells.foresee(blanks)
                blanks += chunk.count(b"/>")
                is_among_rows = not end
            if not is_among_rows:
                ranges += (found := MERGED_RANGE.findall(chunk))
                self._merges.spend(len(found))
        return _Worksheet(title, part, filled, ranges)


def _merges(sheet: _Worksheet, lines: list[Line]) -> list[Merge]:
    """Those that hold a value."""
    from openpyxl.utils import coordinate_to_tuple

    rows = dict(lines)
    corners = (map(coordinate_to_tuple, each.decode().split(":")) for each in sheet.merged_ranges)
    return [
        Merge(top, left, bottom, right)
        for (top, left), (bottom, right) in corners
        if cell_at(rows.get(top, []), left - 1)
    ]
