"""XlsxWriter's worksheet, with a short cut for cells that need no escaping.

Nearly every cell of a character sheet is a small number, a yes or a no, and spelling them out in
the general way is slow. The file is the same, byte for byte.
"""

from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell_fast
from xlsxwriter.worksheet import CellNumberTuple, CellStringTuple, Worksheet


class QuickWorksheet(Worksheet):  # type: ignore[misc]  # XlsxWriter ships no types.
    """For `constant_memory`, where no row or column has a format of its own."""

    def _write_cell(self, row: int, col: int, cell: Any) -> None:
        kind, place = type(cell), xl_rowcol_to_cell_fast(row, col)
        if kind is CellNumberTuple and not cell.format:
            self.fh.write(f'<c r="{place}"><v>{cell.number:.16G}</v></c>')
        elif kind is CellStringTuple and cell.format and cell.string.isalnum():
            style, text = cell.format._get_xf_index(), cell.string
            self.fh.write(f'<c r="{place}" s="{style}" t="inlineStr"><is><t>{text}</t></is></c>')
        else:
            super()._write_cell(row, col, cell)
