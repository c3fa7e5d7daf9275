"""What a workbook's cells show. openpyxl is imported late, as it would add megabytes to workers."""

import re
from collections.abc import Iterable
from functools import lru_cache
from xml.etree.ElementTree import Element

from campaigns.spreadsheets.grids import MOST_COLUMNS, REMEMBERED, UNCALCULATED
from campaigns.spreadsheets.xlsx_package import namespace_of

Records = Iterable[tuple[str, Element]]

FORMAT_LENGTH = 255  # As in Excel.
# How Excel writes what XML cannot carry, such as the carriage return of a pasted line break,
# and the underscore of a text that only looks like that.
ESCAPED = re.compile("_x(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)
# In a number's format, a percent sign that is quoted or escaped is only printed.
PRINTED_AS_IS = re.compile(r'"[^"]*"|[\\_*].')


class CellReader:
    """Cells refer by number to the texts and the styles that their whole workbook shares."""

    def __init__(self, texts: Records, styles: Records, *, is_from_1904: bool) -> None:
        self._texts = [_text_of(text) for _, text in texts]
        self._formats, self._is_from_1904 = _number_formats(styles), is_from_1904
        self._shown = lru_cache(REMEMBERED)(self._show)
        self._column = lru_cache(maxsize=None)(_column_number)

    def row(self, row: Element) -> list[str]:
        """Up to its last value. Whatever lies past the last column stands right after that."""
        cells: list[str] = []
        column, namespace = 0, namespace_of(row)
        for cell in row:
            address = cell.get("r")
            column = self._column(address.rstrip("0123456789")) if address else column + 1
            if len(cell) and (text := self._cell(cell, namespace)):
                if (place := min(column, MOST_COLUMNS + 1)) > len(cells):
                    cells += [""] * (place - len(cells))
                cells[place - 1] = text
        return cells

    def _cell(self, cell: Element, namespace: str) -> str:
        kind = cell.get("t", "n")
        if kind == "inlineStr" and (text := cell.find(namespace + "is")) is not None:
            return _text_of(text)
        if value := cell.findtext(namespace + "v"):
            return self._shown(kind, cell.get("s"), value)
        # A formula whose result is empty text has the type "str".
        return UNCALCULATED if kind != "str" and cell.find(namespace + "f") is not None else ""

    def _show(self, kind: str, style: str | None, value: str) -> str:
        match kind:
            case "s":
                return self._texts[int(value)]
            case "b":
                return "TRUE" if int(value) else "FALSE"
            case "d":
                return value.replace("T", " ").removesuffix("Z").removesuffix(" 00:00:00")
            case "n":
                return self._number(value, self._formats.get(int(style or 0), ""))
        return _unescaped(value)

    def _number(self, value: str, number_format: str) -> str:
        from openpyxl.styles.numbers import is_date_format, is_timedelta_format
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        if number_format and is_date_format(number_format):
            epoch = MAC_EPOCH if self._is_from_1904 else WINDOWS_EPOCH
            try:
                moment = from_excel(float(value), epoch, is_timedelta_format(number_format))
            except (OverflowError, ValueError):
                return "#VALUE!"
            return str(moment).removesuffix(" 00:00:00")
        if "%" in PRINTED_AS_IS.sub("", number_format):
            return f"{float(value) * 100:.15g}%"
        # After fifteen digits, a fraction has only rounding errors.
        return str(int(value)) if value.lstrip("-").isdecimal() else f"{float(value):.15g}"


def _number_formats(styles: Records) -> dict[int, str]:
    """By the style's number."""
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    codes, used = BUILTIN_FORMATS | {0: ""}, []
    for section, record in styles:
        if section == "numFmts":
            codes[int(record.attrib["numFmtId"])] = record.get("formatCode", "")[:FORMAT_LENGTH]
        elif section == "cellXfs":
            used.append(int(record.get("numFmtId", 0)))
    return {style: codes.get(code, "") for style, code in enumerate(used)}


def _column_number(letters: str) -> int:
    from openpyxl.utils import column_index_from_string

    return column_index_from_string(letters.strip("$"))


def _text_of(text: Element) -> str:
    """It is plain, or in runs of different fonts. A guide to its pronunciation is no part of it."""
    plain = (namespace := namespace_of(text)) + "t"
    runs = [run.findtext(plain, "") for run in text.findall(namespace + "r")]
    return _unescaped(text.findtext(plain, "") + "".join(runs))


def _unescaped(text: str) -> str:
    return ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_" in text else text
