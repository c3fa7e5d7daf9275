from dataclasses import asdict
from io import BytesIO

import openpyxl
import pytest
from django.core.exceptions import ValidationError
from hypothesis import example, given
from hypothesis import strategies as st

from campaigns.models import Campaign
from campaigns.spreadsheets.characters import character_layout, read_characters
from campaigns.spreadsheets.files import read_lines, write_xlsx
from campaigns.systems import SYSTEMS

CLEAN = "Name,Might,Climb\nZoë O’Neil,3,2\nBjörn,20,0\n"
PARTY = [("Zoë O’Neil", 3, 2), ("Björn", 20, 0)]


def read(content, system="d100"):
    campaign = Campaign(system=system, lists=[asdict(t) for t in SYSTEMS[system].starting_traits])
    file = BytesIO(content.encode() if isinstance(content, str) else content)
    return read_characters(campaign, read_lines(file, character_layout(campaign).fit))


def workbook(*sheets):
    book, file = openpyxl.Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace(";3;", ";3,0;"),
    "excel's separator line": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "headings": CLEAN.replace("Name,Might,Climb", " NAME ,might:, Climb\xa0"),
    "title": "Our party, by name; spring\n,,\nName\n" + CLEAN,
    "blank rows": "\n" + CLEAN.replace("\n", ",,\n\n,,\n"),
    "repeated headings": CLEAN.replace("Björn", "Name,Might,Climb\nBjörn"),
    "numbers": CLEAN.replace(",3,2", ",3.0,+2"),
    "exponents": CLEAN.replace(",20", ",2.0E+01"),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "xlsx": workbook(
        [["Name", "Price"], ["Rope", 2]],
        [
            ["The party"],
            [],
            [None, "name", "MIGHT", "Climb"],
            [None, "Zoë O’Neil", 3.0, "+2"],
            [],
            [None, "Björn", 20, 0],
        ],
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(way):
    table = read(SAVED_AS[way])
    assert [tuple(row.values()) for row in table.rows] == PARTY
    assert table.ignored == []


@pytest.mark.parametrize("name", ["Zoë", "Åsa Øberg", "Éowyn", "Muñoz – “El Lobo”", "Großmaul"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_tiny_file_keeps_its_accents(name, encoding):
    assert read(f"Name\n{name}\n".encode(encoding)).rows == [{"name": name}]


@given(st.lists(st.text("abeéëøÅñßłЖ剣’“—😀ÃΩ€", min_size=1, max_size=9), min_size=1, max_size=4))
@example(["g€ëd"])
def test_utf_8_is_never_taken_for_another_encoding(names):
    assert [row["name"] for row in read("\n".join(["Name", *names])).rows] == names


def test_unknown_columns_are_reported():
    assert read("Name,Mihgt,,Grit\nVex,20,x,5").ignored == ["Mihgt", "column C"]


def test_a_row_of_totals_is_reported_and_is_nobody():
    table = read(CLEAN + "Total,23,2")
    assert (len(table.rows), table.ignored) == (2, ["the totals in row 4"])
    assert read("Name,NPC\nVex,no\nTotal,no").rows[-1]["name"] == "Total"


def test_words_for_choices_and_flags():
    rows = read("Name,NPC,Wits,Brawl favored\nGuard,TRUE,HARD,\nVex,no,-,x", "2d10").rows
    assert [list(row.values())[1:] for row in rows] == [[True, "hard", None], [False, None, True]]


REFUSED = [
    ("Title\n\nName,Might\nVex,101", "Row 4, column Might: Must be a whole number from 0 to 100"),
    ("Name,Might\nVex,2.5", "Row 2, column Might: “2.5” is not a plain whole number"),
    ("Name;Might\nVex;1.000", "“1.000” is not a plain whole number"),
    ("Name,Might\n,20", "Row 2, column Name: Enter a name"),
    ("Name\n\x1b[32mVex", "Row 2, column Name: .* control characters"),
    ("Name,Might,might\nVex,1,2", "Row 1: two columns are headed Might"),
    ("Name,Gear\nVex,rope, lamp", "Row 2: “lamp” in column C has no heading"),
    ('Name,Gear\nVex,"rope\nAsh,lamp', "Row 2: .* quotation marks"),
    ("Who,Might\nVex,1", "No column is headed Name"),
    ("", "No column is headed Name"),
    ("Name,Might\n", "nothing under the headings"),
    ("Name\n" + "Vex\n" * 2001, "at most 2,000 rows"),
    (bytes(5 * 2**20 + 1), "at most 5 MB"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "neither XLSX nor CSV"),
    (write_xlsx([["Name"], ["Vex"]])[:-99], "damaged"),
]


@pytest.mark.parametrize(("content", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_a_fault_is_named(content, reason):
    with pytest.raises(ValidationError, match=reason):
        read(content)


def test_every_faulty_row_is_listed_at_once():
    with pytest.raises(ValidationError) as raised:
        read("Name,Agility,Threat\nVex,9,\nAsh,3,\nGuard,,4", "2d10")
    assert raised.value.messages == [
        "Row 2, column Agility: Must be a whole number from 1 to 8.",
        "Row 4, column Threat: Only for a row with yes under NPC.",
    ]
