from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

from xlsxwriter.worksheet import Worksheet

from campaigns.spreadsheets import quick_worksheet
from campaigns.spreadsheets.workbooks import workbook

NUMBERS = [0, -3, 999_999_999, 10**20, True, None, datetime(2026, 1, 2, tzinfo=UTC)]
TEXTS = ["no", "007", "Zoë", "龍", "²", " a", "<r>b</r>", "a&b", "_x0041_", "\x01", "\uffff", "=1"]


def sheet():
    row = [*NUMBERS, *TEXTS]
    widths = {f"Column{number}": 10 for number in range(len(row))}
    content = b"".join(workbook("Sheet", widths, [[row, row[::-1]]]))
    return ZipFile(BytesIO(content)).read("xl/worksheets/sheet1.xml")


def test_the_short_cut_writes_what_the_library_would(monkeypatch):
    quick = sheet()
    monkeypatch.setattr(quick_worksheet, "QuickWorksheet", Worksheet)
    assert quick == sheet()


def test_the_library_still_comes_by_the_short_cut(monkeypatch):
    monkeypatch.setattr(quick_worksheet, "xl_rowcol_to_cell_fast", lambda *_: "HERE")
    assert b'<c r="HERE"><v>-3</v></c>' in sheet()
