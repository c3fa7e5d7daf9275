import re
from dataclasses import asdict
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.exceptions import ValidationError
from hypothesis import example, given
from hypothesis import strategies as st

from campaigns.models import Campaign
from campaigns.spreadsheets.characters import character_layout, read_characters
from campaigns.spreadsheets.csv_files import write_csv
from campaigns.spreadsheets.downloading import write_xlsx
from campaigns.spreadsheets.files import read_grid
from campaigns.systems import SYSTEMS
from tests.spreadsheets.support import workbook

CLEAN = "Name,Might,Climb\nZoë O’Neil,3,2\nBjörn,20,0\n"
PARTY = [("Zoë O’Neil", 3, 2), ("Björn", 20, 0)]


def read(content, system="d100"):
    campaign = Campaign(system=system, lists=[asdict(t) for t in SYSTEMS[system].starting_traits])
    file = BytesIO(content.encode() if isinstance(content, str) else content)
    return read_characters(campaign, read_grid(file, character_layout(campaign).fit))[0]


def rows(content, system="d100"):
    return [row.values for row in read(content, system).rows]


def rewritten(content, replacements):
    """A workbook as another program would have written its XML."""
    file = BytesIO()
    with ZipFile(BytesIO(content)) as original, ZipFile(file, "w") as package:
        for name in original.namelist():
            xml = original.read(name).decode()
            for old, new in replacements.items():
                xml = re.sub(old, new, xml)
            package.writestr(name, xml)
    return file.getvalue()


HEADINGS = ["Name", "Might", "Climb"]
STRICT = {
    r"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/": r"purl.oclc.org/ooxml/\1/",
    "<workbook ": '<workbook conformance="strict" ',
}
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
    "a markdown table": "|Name|Might|Climb|\n|:--|--:|---|\n|Zoë O’Neil|3|2|\n|Björn|20|0|",
    "character": CLEAN.replace("Name", "Character"),
    "character name": CLEAN.replace("Name", "Character Name"),
    "an empty corner": CLEAN.replace("Name", ""),
    "percent signs": CLEAN.replace("Climb", "Climb (%)").replace(",20", ",20%"),
    "spaces around quotes": CLEAN.replace("Björn", ' "Björn" '),
    "a stray null": CLEAN.replace("Björn", "Björn\0") + "\0",
    "in columns": "The party\nName,Zoë O’Neil,Björn\nMight,3,20\nSkills\nClimb,2,0",
    "in columns under an empty corner": workbook(
        [[None, "Zoë O’Neil", "Björn"], ["Might", 3, 20], ["Climb", 2, 0]]
    ),
    "in columns under a word": "The party\nStat,Zoë O’Neil,Björn\nMight,3,20\nClimb,2,0",
    "in columns, in sections": ",Zoë O’Neil,Björn\nAttributes\nMight,3,20\nSkills\nClimb,2,0",
    "in columns, beside groups": "Kind,Stat,Zoë O’Neil,Björn\nBody,Might,3,20\n,Climb,2,0",
    "headings in two rows": CLEAN.replace("Name,Might,Climb", "Name,Body,Climb\n,Might,"),
    "a null in a heading": CLEAN.replace("Name", "Na\0me"),
    "repeated headings in capitals": CLEAN.replace("Björn", "\nNAME,MIGHT,CLIMB\nBjörn"),
    "strict open xml": rewritten(workbook([HEADINGS, *PARTY]), STRICT),
    "percent cells": workbook(
        [HEADINGS, ["Zoë O’Neil", 0.03, 2], ["Björn", 0.2, 0]],
        formats={"B2": "0%", "B3": "0.00%", "C2": '0"%"'},
    ),
    "formulas": rewritten(
        workbook([HEADINGS, ["Zoë O’Neil", "=0.3/0.1", 2], PARTY[1], ['=""']]),
        {
            "/0.1</f><v ?(/>|></v>)": "/0.1</f><v>2.9999999999999996</v>",
            '<c r="A4"': '<c r="A4" t="str"',
        },
    ),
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
    assert [tuple(row.values.values()) for row in table.rows] == PARTY
    assert table.ignored == []


@pytest.mark.parametrize("name", ["Zoë", "Åsa Øberg", "Éowyn", "Muñoz – “El Lobo”", "Großmaul"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_tiny_file_keeps_its_accents(name, encoding):
    assert rows(f"Name\n{name}\n".encode(encoding)) == [{"name": name}]


@given(st.lists(st.text("abeéëøÅñßłЖ剣’“—😀ÃΩ€", min_size=1, max_size=9), min_size=1, max_size=4))
@example(["g€ëd"])
def test_utf_8_is_never_taken_for_another_encoding(names):
    assert [row["name"] for row in rows("\n".join(["Name", *names]))] == names


def test_unknown_columns_are_reported():
    assert read("Name,Mihgt,,Grit\nVex,20,x,5").ignored == ["Mihgt", "column C"]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Gear,Might\nVex,rope,20,ask Sam",
        "Name,Might,Gear,\nVex,20,rope,ask Sam\n,,,and Kim",
        "Name\tMight\tGear\nVex\t20\trope\task Sam",
        workbook([["Name", "Might", "Gear"], ["Vex", 20, "rope", "=1+1"], [None, None, None, 5]]),
    ],
    ids=["typed", "saved", "tabs", "xlsx"],
)
def test_a_note_at_the_side_is_reported_and_left_out(content):
    assert rows(content) == [{"name": "Vex", "sheet.might.value": 20, "gear": "rope"}]
    assert read(content).ignored == ["column D"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_quotation_marks_within_a_name_stay(separator):
    content = 'Name,Gear\n"Doc" Holliday,"6"" knife\n""Old"" rope"\nWild "Bill",'
    assert rows(content.replace(",", separator)) == [
        {"name": '"Doc" Holliday', "gear": '6" knife\n"Old" rope'},
        {"name": 'Wild "Bill"', "gear": None},
    ]


@given(st.lists(st.text('a" ,\n').map(lambda text: f"<{text}>") | st.just('"a" b'), min_size=1))
def test_what_is_written_as_csv_reads_back(gear):
    content = write_csv([["Gear", "Name"], *([each, "Vex"] for each in gear)])
    assert [row["gear"] for row in rows(content)] == gear


def test_a_workbooks_hundred_percent_and_line_breaks_are_as_it_shows_them():
    cells = [["Name", "Climb", "Gear"], ["Vex_x000D_", 1, "Rope_x000D_\nLamp"]]
    assert rows(workbook(cells, formats={"B2": "0%"})) == [
        {"name": "Vex", "sheet.climb.value": 100, "gear": "Rope\nLamp"}
    ]


def test_characters_named_like_headings_do_not_turn_a_list_on_its_side():
    assert [row["name"] for row in rows("Name\nGrit\nCharm")] == ["Grit", "Charm"]


def test_a_row_of_totals_is_reported_and_is_nobody():
    table = read(CLEAN + "Total,23,2")
    assert (len(table.rows), table.ignored) == (2, ["the totals in row 4"])
    assert rows("Name,NPC\nVex,no\nTotal,no")[-1]["name"] == "Total"


@pytest.mark.parametrize(
    "content", ["Characters\nName\nVex", "Characters\nCharacter,Hair\nVex,red"]
)
def test_a_title_is_not_the_headings(content):
    assert rows(content) == [{"name": "Vex"}]


def test_names_in_columns_are_the_first_row_of_words():
    table = read("Stat,Vex,Ash\nPlayer,Sam,Kim\nMight,20,10")
    assert ([row.values["name"] for row in table.rows], table.ignored) == (
        ["Vex", "Ash"],
        ["Player"],
    )


@pytest.mark.parametrize(
    ("cells", "merged"),
    [
        ([["Name", "NPC", "Might"], ["Orc", "yes", 9], ["Imp"], [], ["Vex"]], ["B2:B3", "C2:C4"]),
        ([["Name", "Orc", "Imp", "Vex"], [], ["NPC", "yes"], ["Might", 9]], ["B3:C3", "B4:C4"]),
    ],
    ids=["in rows", "in columns"],
)
def test_a_merged_value_is_everyones_that_it_spans(cells, merged):
    assert [tuple(row.values()) for row in rows(workbook(cells, merged=merged))] == [
        ("Orc", True, 9),
        ("Imp", True, 9),
        ("Vex", None, None),
    ]


def test_a_merged_title_is_nobody_and_a_tall_row_is_one_character():
    cells = [HEADINGS, ["Heroes"], PARTY[0], [], PARTY[1]]
    table = read(workbook(cells, merged=["A2:C2", "A3:A4", "B3:B4"]))
    assert [tuple(row.values.values()) for row in table.rows] == PARTY
    assert table.ignored == ["the title in row 2"]


@pytest.mark.parametrize(
    ("content", "other"),
    [
        (f"Name,Grit\nOrc,3\n\n{CLEAN}", "the table that starts in row 1"),
        (f"{CLEAN}\nName,Price\nRope,3", "the table that starts in row 5"),
        (f"{CLEAN}Name,Climb,Might\nOrc,3,4", "the table that starts in row 4"),
        (workbook([HEADINGS, *PARTY], [["Name", "Grit"], ["Orc", 3]]), "the worksheet Sheet2"),
    ],
    ids=["above", "below", "in another order", "in another worksheet"],
)
def test_a_second_table_is_reported_and_left_out(content, other):
    table = read(content)
    assert [tuple(row.values.values()) for row in table.rows] == PARTY
    assert table.ignored == [other]


def test_a_character_may_be_called_what_a_heading_is():
    assert [row["name"] for row in rows("Name,Gear\nChar,rope\nName,lamp")] == ["Char", "Name"]


@pytest.mark.parametrize("title", ["NPC?", "Is NPC", "PC/NPC"])
def test_npcs_are_marked_in_several_ways(title):
    assert [row["npc"] for row in rows(f"Name,{title}\nOrc,NPC\nVex,pc")] == [True, False]


def test_words_for_choices_and_flags():
    guard, vex = rows("Name,NPC,Wits,Brawl favored\nGuard,TRUE,HARD,\nVex,no,-,x", "2d10")
    assert list(guard.values()) == ["Guard", True, "hard", None]
    assert list(vex.values()) == ["Vex", False, None, True]


REFUSED = [
    ("Title\n\nName,Might\nVex,101", "Row 4, column Might: Must be a whole number from 0 to 100"),
    ("Name,Might\nVex,2.5", "Row 2, column Might: “2.5” is not a whole number"),
    ("Name;Might\nVex;1.000", "“1.000” could mean 1000 or 1"),
    ("Name,Vex,Ash\nMight,20,lots", "Column C, row Might: “lots” is not a whole number"),
    ("Name,Might\nVex,1,200", "Row 2: “200” in column C has no heading"),
    ("Name,Gear\nVex,ro\0pe", "Row 2, column Gear: It holds a null character"),
    ("Name,Gear\nVex,#REF!", "Row 2, column Gear: Its formula gives #REF!"),
    (workbook([HEADINGS, ["Vex", "=10+10"]]), "Row 2, column Might: The file holds no result"),
    ("Name" + "," * 1000 + "Might\nVex", "at most 1,000 columns"),
    ("Name\nVex".encode("utf-16-le"), "neither XLSX nor CSV in Unicode"),
    ("Name\n山田　太郎".encode("cp932"), "or Western European letters"),
    ("Name,Might\n,20", "Row 2, column Name: Enter a name"),
    ("Name\n\x1b[32mVex", "Row 2, column Name: .* control characters"),
    ("Name,Might,might\nVex,1,2", "Row 1: two columns are headed Might"),
    ("Name,Gear\nVex,rope, lamp", "Row 2: “lamp” in column C has no heading"),
    ('Name,Gear\nVex,"rope\nAsh,lamp', "Row 2: .* quotation marks"),
    ("Who,Might\nVex,1", "No column is headed Name"),
    ("Who,Might\nVex,1\0", "No column is headed Name. The template"),
    ("Level,2,3\nMight,20,10", "No column is headed Name. The"),
    ("", "is empty"),
    ("Name,Might\n", "nothing under the headings"),
    ("Name\n" + "Vex\n" * 2001, "at most 2,000 rows"),
    (bytes(5 * 2**20 + 1), "at most 5 MB"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "an older XLS"),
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
