"""Small files that ask for much work, and real ones that only look as if they did."""

import shutil
import subprocess
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from django.core.exceptions import ValidationError

from campaigns.spreadsheets import allowances, tables, xlsx_files, xlsx_package
from campaigns.spreadsheets.xlsx_cells import CellReader
from tests.hosting.helpers import require
from tests.spreadsheets.support import workbook
from tests.spreadsheets.test_reading import read, rewritten, rows

CELLS = [["Name", "Might"], ["Vex", 20]]
VEX = [{"name": "Vex", "sheet.might.value": 20}]
SHEET, END = "xl/worksheets/sheet2.xml", "</sheetData>"
NOTE = '<row r="{}"><c r="D{}"><v>1</v></c></row>'.format
BLANK_CELLS = f"<row>{'<c/>' * 16_384}</row>"


def edited(replacements, packing=ZIP_DEFLATED, encoding="utf-8"):
    """Vex's workbook, with other XML in her worksheet."""
    file = BytesIO()
    with ZipFile(BytesIO(workbook(CELLS))) as original, ZipFile(file, "w", packing) as package:
        for name in original.namelist():
            xml = original.read(name).decode()
            for old, new in replacements.items() if name == SHEET else ():
                assert old in xml
                xml = xml.replace(old, new)
            package.writestr(name, xml.encode(encoding))
    return file.getvalue()


def by_xlsxwriter(finish):
    with xlsxwriter.Workbook(file := BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(CELLS):
            sheet.write_row(number, 0, row)
        finish(book, sheet, book.add_format({"bg_color": "yellow"}))
    return file.getvalue()


FORMATTED = {
    "the last row": lambda book, sheet, style: sheet.set_row(1_048_575, 30, style),
    "the last cell": lambda book, sheet, style: sheet.write_blank(20, 16_383, None, style),
    "every column": lambda book, sheet, style: sheet.set_column(0, 16_383, 12, style),
}


@pytest.mark.parametrize("what", FORMATTED)
def test_a_sheet_that_is_formatted_to_its_end_imports(what):
    assert rows(by_xlsxwriter(FORMATTED[what])) == VEX


@pytest.mark.slow
def test_so_does_one_that_a_real_spreadsheet_program_saved(tmp_path):
    require(shutil.which("ssconvert"), "Gnumeric’s ssconvert")
    (tmp_path / "ours.xlsx").write_bytes(by_xlsxwriter(FORMATTED["the last row"]))
    subprocess.run(["ssconvert", "ours.xlsx", "theirs.xlsx"], cwd=tmp_path, check=True)
    assert rows((tmp_path / "theirs.xlsx").read_bytes()) == VEX


def test_a_million_styled_rows_are_not_parsed(monkeypatch):
    styled = "".join(f'<row r="{n}" s="0" customFormat="1"/>' for n in range(3, 1_048_577))
    drop_down = '<extLst><ext><xm:f xmlns:xm="xm">A1</xm:f></ext></extLst>'
    parsed, parse = [], CellReader.row
    monkeypatch.setattr(CellReader, "row", lambda *row: parsed.append(1) or parse(*row))
    assert rows(edited({END: styled + END + drop_down})) == VEX
    assert len(parsed) < 10_000


READ = {
    "blank lines": lambda: "Name,Might\nVex,20" + "\n" * 5_000_000,
    "a million empty rows": lambda: "Name;Might\r\nVex;20\r\n" + ";\r\n" * 1_048_574,
    "a line of separators": lambda: "Name,Might\nVex,20" + "," * 5_000_000,
    "a blank row far down": lambda: edited({END: f'<row r="2000000000"/>{END}'}),
    "a note in the last row": lambda: edited({END: NOTE(1_048_576, 1_048_576) + END}),
    "a huge declared size": lambda: edited({'"A1:B2"': '"A1:XFD2000000000"'}),
    "a huge merged range": lambda: edited(
        {END: f'{END}<mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'}
    ),
    "cells without addresses": lambda: rewritten(workbook(CELLS), {r' r="[A-Z]*\d+"': ""}),
    "utf-16 parts": lambda: edited({}, encoding="utf-16"),
}


@pytest.mark.parametrize("shape", READ)
def test_what_holds_no_value_is_passed_over(shape):
    assert rows(READ[shape]()) == VEX


REFUSED = [
    ("ends at row 1,048,576", lambda: edited({'<row r="2"': '<row r="2000000000"'})),
    ("100,000 blank rows", lambda: "Name" + "\n" * 5_000_000 + "Vex"),
    ("100,000 blank rows", lambda: edited({END: "<row/>" * 100_001 + NOTE(200_000, 1) + END})),
    ("No column is headed Name", lambda: "\n" * 5_000_000),
    ("1,000,000 characters", lambda: "Name\n" + "," * 5_000_000 + "Vex"),
    ("2,500,000 cells", lambda: "Name\n" + ("," * 50_000 + "\n") * 60 + "Vex"),
    ("2,500,000 cells", lambda: edited({END: BLANK_CELLS * 200 + NOTE(900, 900) + END})),
    ("Row 2: a cell is too long", lambda: "Name\n" + "x" * 500_000),
    ("Row 2: .* past column ALL", lambda: "Name\nVex" + "," * 9_000 + "x"),
    ("Row 2: .* past column ALL", lambda: edited({'r="B2"': 'r="XFD2"'})),
    ("one row or text", lambda: edited({END: f"<row>{'<c/>' * 600_000}</row>{NOTE(9, 9)}{END}"})),
    ("one row or text", lambda: edited({"<v>20": "<v>" + " " * 3_000_000})),
    ("131,072 characters", lambda: rewritten(workbook(CELLS), {"Vex": "x" * 200_000})),
    ("damaged", lambda: edited({"<worksheet": '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'})),
    ("damaged", lambda: edited({}, packing=ZIP_BZIP2)),
    ("damaged", lambda: edited({END: NOTE(2, 2) + END})),
]


@pytest.mark.parametrize(("reason", "content"), REFUSED, ids=[reason for reason, _ in REFUSED])
def test_a_file_past_a_limit_is_refused_by_its_name(reason, content):
    with pytest.raises(ValidationError, match=reason):
        read(content())


def many_of_everything(book, sheet, style):
    for number in range(2, 60):
        sheet.merge_range(number, 0, number, 1, "the same text", book.add_format({"size": number}))
        sheet.write_blank(number, 2, None, style)
    book.add_worksheet()


@pytest.mark.parametrize(
    ("module", "limit", "most", "reason"),
    [
        (xlsx_package, "MOST_UNPACKED_MEGABYTES", 0, "Unpacked, an XLSX"),
        (xlsx_package, "MOST_ELEMENTS", 500, "500 XML elements"),
        (xlsx_package, "MOST_RECORDS", 100, "100 rows, texts and styles"),
        (xlsx_files, "MOST_WORKSHEETS", 1, "1 visible worksheets"),
        (xlsx_files, "MOST_MERGES", 50, "50 merged ranges"),
        (allowances, "MOST_CELLS", 150, "150 cells, blank ones too"),
        (allowances, "MOST_CHARACTERS", 500, "500 characters"),
    ],
)
def test_all_that_a_workbook_can_have_many_of_is_counted(monkeypatch, module, limit, most, reason):
    monkeypatch.setattr(module, limit, most)
    with pytest.raises(ValidationError, match=reason):
        read(by_xlsxwriter(many_of_everything))


def test_reading_stops_once_there_are_more_faults_than_are_listed(monkeypatch):
    cells, read_cell = [], tables.read_cell
    monkeypatch.setattr(tables, "read_cell", lambda t, read: cells.append(t) or read_cell(t, read))
    with pytest.raises(ValidationError, match="There are more after these"):
        read("Name,Might\n" + "Vex,lots\n" * 2_000)
    assert cells.count("lots") == tables.MOST_ERRORS + 1
