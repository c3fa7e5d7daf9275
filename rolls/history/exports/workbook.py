"""Rows as an XLSX file, sent as it is written.

Libraries finish the whole file before they give any of it, and a proxy does not wait that long.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from html import escape
from itertools import chain
from string import ascii_uppercase
from zipfile import ZIP_DEFLATED, ZipFile

Cell = str | int | bool | datetime | None

# A worksheet that has reached either goes on in another. They leave room for one more batch under
# Excel's 1,048,576 rows, and under the 2 GB past which not every program can unpack it.
SHEET_ROWS = 1_000_000
SHEET_BYTES = 2**30
CELL_LENGTH = 32_767  # In UTF-16. Excel calls a file with a longer text damaged.
CUT_SHORT = "… (too long for a cell)"

DAY_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet's times have no zone)
# What XML cannot carry is written like `_x0007_`, so text that looks like that is escaped too.
NEEDS_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")

SCHEMAS = "http://schemas.openxmlformats.org"
MAIN = f"{SCHEMAS}/spreadsheetml/2006/main"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
CONTENT_TYPE = f"{TYPES}.sheet"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'

TEXT, TIME, HEADING = 1, 2, 3  # Places among the `cellXfs`.
STYLES = f"""<styleSheet xmlns="{MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="2">
<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""


class _Pipe(io.BytesIO):
    """It cannot seek, so `ZipFile` never goes back to what has been taken out."""

    def seek(self, offset: int, whence: int = 0, /) -> int:
        raise io.UnsupportedOperation

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def take(self) -> bytes:
        written = self.getvalue()
        super().seek(0)
        self.truncate()
        return written


def workbook(
    title: str, widths: Mapping[str, int], batches: Iterable[Iterable[Sequence[Cell]]]
) -> Iterator[bytes]:
    """`widths` has each column's heading, and its width in characters."""
    pipe, remaining = _Pipe(), iter(batches)
    titles: list[str] = []
    with ZipFile(pipe, "w", ZIP_DEFLATED) as package:
        # Each worksheet takes as many of the batches as it has room for.
        for first in chain([next(remaining, ())], remaining):
            titles.append(f"{title} {len(titles) + 1}" if titles else title)
            with package.open(f"xl/{_sheet_path(len(titles))}", "w") as sheet:
                for part in _sheet(widths, chain([first], remaining)):
                    sheet.write(part)
                    yield pipe.take()
        for path, content in _other_parts(titles).items():
            with package.open(path, "w") as file:
                file.write((DECLARATION + content).encode())
    yield pipe.take()


def _sheet_path(number: int) -> str:
    return f"worksheets/sheet{number}.xml"


def _sheet(
    widths: Mapping[str, int], batches: Iterator[Iterable[Sequence[Cell]]]
) -> Iterator[bytes]:
    yield _sheet_opening(widths).encode()
    rows, size = 1, 0
    for batch in batches:
        lines = [_row(number, row) for number, row in enumerate(batch, rows + 1)]
        yield (part := "".join(lines).encode())
        rows, size = rows + len(lines), size + len(part)
        if rows >= SHEET_ROWS or size >= SHEET_BYTES:
            break
    yield b"</sheetData></worksheet>"


def _sheet_opening(widths: Mapping[str, int]) -> str:
    columns = "".join(
        f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
        for number, width in enumerate(widths.values(), 1)
    )
    return (
        f'{DECLARATION}<worksheet xmlns="{MAIN}"><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
        f"</sheetView></sheetViews><cols>{columns}</cols><sheetData>{_row(1, widths, HEADING)}"
    )


def _row(number: int, cells: Iterable[Cell], text_style: int = TEXT) -> str:
    filled = "".join(
        f'<c r="{_letters(column)}{number}"{_content(cell, text_style)}</c>'
        for column, cell in enumerate(cells)
        if cell not in (None, "")
    )
    return f'<row r="{number}">{filled}</row>'


def _content(cell: Cell, text_style: int) -> str:
    match cell:
        case str():
            text = f'<t xml:space="preserve">{_text(cell)}</t>'
            return f' s="{text_style}" t="inlineStr"><is>{text}</is>'
        case bool():
            return f' t="b"><v>{cell:d}</v>'
        case datetime():
            days = (cell.replace(tzinfo=None, microsecond=0) - DAY_ZERO) / timedelta(days=1)
            return f' s="{TIME}"><v>{days}</v>'
        case _:
            return f"><v>{cell}</v>"


def _text(text: str) -> str:
    if len(units := text.encode("utf-16-le")) > 2 * CELL_LENGTH:
        kept = units[: 2 * (CELL_LENGTH - len(CUT_SHORT))]
        text = kept.decode("utf-16-le", errors="ignore") + CUT_SHORT
    text = NEEDS_CODE.sub(lambda found: f"_x{ord(found[0]):04X}_", text.replace("\r\n", "\n"))
    return escape(text, quote=False)


@cache
def _letters(column: int) -> str:
    """A for 0, and AA for 26."""
    earlier, last = divmod(column, len(ascii_uppercase))
    return (_letters(earlier - 1) if earlier else "") + ascii_uppercase[last]


def _other_parts(titles: Sequence[str]) -> dict[str, str]:
    parts = [("worksheet", _sheet_path(number)) for number in range(1, len(titles) + 1)]
    parts.append(("styles", "styles.xml"))
    sheets = "".join(
        f'<sheet name="{escape(title)}" sheetId="{number}" r:id="rId{number}"/>'
        for number, title in enumerate(titles, 1)
    )
    types = "".join(
        f'<Override PartName="/xl/{path}" ContentType="{TYPES}.{kind}+xml"/>'
        for kind, path in [("sheet.main", "workbook.xml"), *parts]
    )
    return {
        "xl/styles.xml": STYLES,
        "xl/workbook.xml": (
            f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">'
            f"<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets></workbook>"
        ),
        "xl/_rels/workbook.xml.rels": _relationships(parts),
        "_rels/.rels": _relationships([("officeDocument", "xl/workbook.xml")]),
        "[Content_Types].xml": (
            f'<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
            f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>'
        ),
    }


def _relationships(parts: Iterable[tuple[str, str]]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATIONS}/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(parts, 1)
    )
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>'
