"""The one writer of XLSX, and the kinds of cell that the reader meets."""

from datetime import date, time
from io import BytesIO
from unittest import mock
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter

from campaigns.actions.characters import character_create
from campaigns.actions.lists import counter_create
from campaigns.actions.saved_tests import saved_test_create
from campaigns.spreadsheets.workbooks import workbook
from tests.spreadsheets.support import download
from tests.spreadsheets.test_reading import rows
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.rolling import roll, side

FORBIDDEN = [*map(chr, [*range(9), 11, 12, *range(14, 32), 0xD800, 0xDFFF, 0xFFFE, 0xFFFF])]


def assert_well_formed(content):
    with ZipFile(BytesIO(content)) as package:
        for part in package.namelist():
            ElementTree.fromstring(package.read(part))


def test_no_character_makes_a_title_a_heading_or_a_cell_malformed():
    for text in (f"a{character}[b]" for character in FORBIDDEN):
        assert_well_formed(b"".join(workbook(text, {text: 9}, [[[text]]])))


def test_every_download_carries_what_xml_forbids(d100):
    name, gear = "Ash\uffff", "bell\a\ufffe _x0007_"
    counter_create(actor=d100.gm, name=name)
    ash = character_create(actor=d100.gm, name=name, gear=gear)
    saved_test_create(actor=d100.gm, name=name, picks={"skill": "sneak"})
    roll(d100.gm, side(ash), label=name)
    for page in ("characters_template", "saved_tests_export", "characters_export"):
        assert_well_formed(content := download(d100, d100.gm, "xlsx", page))
    assert (name, gear) in [(row["name"], row["gear"]) for row in rows(content)]
    assert_well_formed(body(client_of(d100.gm).get(d100.url("history_xlsx"))))


def test_a_download_keeps_its_names_and_headings_in_view(d100):
    sheet = openpyxl.load_workbook(BytesIO(download(d100, d100.gm, "xlsx"))).active
    assert (sheet.freeze_panes, sheet["A1"].font.bold) == ("B2", True)


def test_a_workbook_that_is_abandoned_is_never_packed():
    chunks = workbook("Rolls", {"id": 9}, [[[1]], [[2]]])
    with mock.patch.object(xlsxwriter.Workbook, "close") as pack:
        next(chunks)
        chunks.close()
    pack.assert_not_called()


@pytest.mark.parametrize("is_from_1904", [False, True])
def test_each_kind_of_cell_reads_as_it_shows(is_from_1904):
    with xlsxwriter.Workbook(file := BytesIO(), {"date_1904": is_from_1904}) as book:
        hidden, sheet = book.add_worksheet(), book.add_worksheet()
        hidden.write_row(0, 0, ["Name", "Gear", "Might"])
        sheet.activate()
        hidden.hide()
        sheet.write_row(0, 0, ["Name", "Gear"])
        sheet.write_column(1, 0, "abcdef")
        sheet.write("B2", date(2024, 3, 4), book.add_format({"num_format": 14}))
        sheet.write("B3", time(9, 30), book.add_format({"num_format": "hh:mm"}))
        sheet.write_rich_string("B4", "long ", book.add_format({"bold": True}), "rope")
        sheet.write("B5", True)
        sheet.write_formula("B6", '="a"&"xe"', None, "axe")
        sheet.write("B7", 0.1 + 0.2)
    gear = [row["gear"] for row in rows(file.getvalue())]
    assert gear == ["2024-03-04", "09:30:00", "long rope", "TRUE", "axe", "0.3"]
