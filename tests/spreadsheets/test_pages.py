import csv
from io import BytesIO, StringIO

import openpyxl
import pytest

from campaigns import limits
from campaigns.actions.characters import character_create
from campaigns.actions.lists import counter_create, trait_create
from campaigns.actions.saved_tests import saved_test_create
from campaigns.sheets.flattening import saved_test_paths, sheet_paths
from tests.spreadsheets.support import confirm, download, preview, shown, workbook
from tests.support.cast import client_of, make_cast
from tests.support.html import soup, text

FORMULAS = ["=1+1", "+cmd", "-2", "@SUM(A1)", "'=quoted", "'Tis I"]


def test_nothing_is_saved_before_the_preview_is_confirmed(d100):
    page = preview(d100, d100.player, "Name,Might,Hair\nAsh,+22,red")
    assert shown(page) == ["Ash | Add to the party | 22"]
    assert "left out: Hair" in text(page)
    assert d100.campaign.characters.count() == 3
    confirm(d100.player, page)
    values = d100.player.characters.get(name="Ash").values
    assert (values["might"], values["grit"]) == ({"value": 22}, {"value": 15})


@pytest.mark.parametrize(
    ("code_page", "name"), [("cp1250", "Łukasz"), ("cp1251", "Иван"), ("cp932", "太郎")]
)
def test_another_windows_alphabet_is_read_when_chosen(d100, code_page, name):
    for encoding in (code_page, "utf-8"):
        page = preview(d100, d100.gm, f"Name\n{name}\n".encode(encoding), code_page=code_page)
        assert text(page, "tbody b") == name


def test_one_bad_row_stops_them_all(d100):
    page = preview(d100, d100.gm, "Name,Might\nAsh,22\nBirch,lots")
    assert page.status_code == 400
    assert "Row 3, column Might" in text(page, "[role=alert]")
    assert not soup(page).select("[name=previewed]")


def test_an_import_past_the_limit_saves_nothing(d100, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 4)
    page = confirm(d100.gm, preview(d100, d100.gm, "Name,Might\nVex,99\nAsh,1\nBirch,2"))
    assert "at most 4 characters" in text(page)
    assert (d100.campaign.characters.count(), d100.vex.changes.count()) == (3, 0)


def test_a_known_name_updates_only_the_columns_given_unless_added_as_new(d100):
    page = preview(d100, d100.gm, "Name,Might\nVex,25")
    assert shown(page) == ["Vex | Update Vex | 20 → 25"]
    confirm(d100.gm, page)
    assert [str(change) for change in d100.vex.changes.all()] == ["Might: 20 → 25"]
    confirm(d100.gm, page, as_new="yes")
    assert d100.campaign.characters.filter(name="Vex").count() == 2


def test_a_player_reaches_nobody_elses_characters(d100):
    page = preview(d100, d100.player, "Name\nZoë\nGate guard")
    assert shown(page) == ["Zoë | Add to the party", "Gate guard | Add to the party"]
    assert text(page, "tbody p") == "There is already a character named Zoë."
    assert "Row 2, column NPC: Only a GM" in text(preview(d100, d100.player, "Name,NPC\nImp,yes"))
    assert preview(d100, d100.spectator, "Name\nAsh").status_code == 403
    assert preview(d100, d100.player, "Name\nCon", "saved_tests_import").status_code == 403


def test_a_players_download_has_no_npcs_and_nobody_elses_luck(two_d10):
    content = download(two_d10, two_d10.player, "csv").decode("utf-8-sig")
    luck = {row["Name"]: row["Luck"] for row in csv.DictReader(StringIO(content))}
    assert luck == {"Vex": "2", "Zoë": ""}


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_characters_come_back_unchanged(cast, extension):
    other = make_cast(cast.campaign.system)
    other.campaign.characters.all().delete()
    for gm in (cast.gm, other.gm):
        counter_create(actor=gm, name="=Debt")
        counter_create(actor=gm, name="Gear")
    for name in FORMULAS:
        gear, counters = f'{name}\n"Rope", 50 ft; ünï 剣', {"debt": -5, "gear": 2}
        character_create(actor=cast.gm, name=name, gear=gear, counters=counters)
    confirm(other.gm, preview(other, other.gm, download(cast, cast.gm, extension)))

    def sheets(campaign):
        campaign.refresh_from_db()
        characters = campaign.characters.all()
        return {c.name: (c.is_npc, sheet_paths(c) | {"luck_max": None}) for c in characters}

    assert sheets(other.campaign) == sheets(cast.campaign)
    assert len(sheets(other.campaign)) == 9


def test_no_downloaded_cell_is_a_formula(d100):
    trait_create(actor=d100.gm, kind="attribute", name="=Nerve")
    for name in FORMULAS:
        character_create(actor=d100.gm, name=name, gear=name)
    rows = csv.reader(StringIO(download(d100, d100.gm, "csv").decode("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    sheet = openpyxl.load_workbook(BytesIO(download(d100, d100.gm, "xlsx"))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


def test_a_text_that_xlsx_would_cut_short_is_refused(d100):
    character_create(actor=d100.gm, name="Hoarder", gear="x" * 40_000)
    page = client_of(d100.gm).get(d100.url("characters_export", "xlsx"), follow=True)
    assert "Hoarder has a text too long for XLSX" in text(page)


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_saved_tests_come_back_unchanged(cast, extension):
    extras = {
        "d100": {"chart": {"amount": {"label": "Damage", "base": 4, "per_hit": 0}}},
        "2d10": {"options": {"trait": "wits", "shift": "-1"}, "chart": {"attitude": {"fade": 1}}},
    }[cast.campaign.system]
    saved_test_create(
        actor=cast.gm, name="=Con", picks={"skill": "persuade"}, modifier=-2, **extras
    )
    other = make_cast(cast.campaign.system)
    content = download(cast, cast.gm, extension, "saved_tests_export")
    confirm(other.gm, preview(other, other.gm, content, "saved_tests_import"))
    ours, theirs = (c.campaign.saved_tests.order_by("name") for c in (cast, other))
    assert list(map(saved_test_paths, theirs)) == list(map(saved_test_paths, ours))


def test_updating_a_trick_keeps_what_the_file_leaves_out(two_d10):
    content = "Name,Skill,Difficulty\nhaggle,Persuade,Hard"
    confirm(two_d10.gm, preview(two_d10, two_d10.gm, content, "saved_tests_import"))
    haggle = two_d10.campaign.saved_tests.get(name__iexact="Haggle")
    assert haggle.options == {"difficulty": "hard", "social": "yes"}
    assert len(haggle.chart["texts"]) == 4


def test_a_tricks_fault_names_its_row_and_column(two_d10):
    page = preview(two_d10, two_d10.gm, "name;skill\nCon;Lying\nDash;", "saved_tests_import")
    assert "Row 2, column Skill: “Lying” is not one of" in text(page)
    assert "Row 3, column Skill: Choose a skill" in text(page)


@pytest.mark.parametrize(
    ("subject", "row"), [("characters", "Ash"), ("saved_tests", "Con,Persuade")]
)
def test_a_template_filled_in_imports(cast, subject, row):
    template = download(cast, cast.gm, "csv", f"{subject}_template")
    page = preview(cast, cast.gm, template + row.encode(), f"{subject}_import")
    assert confirm(cast.gm, page).url == cast.url(subject)


def test_merged_cells_outlast_the_preview(d100):
    content = workbook([["Name", "NPC"], ["Orc", "yes"], ["Imp"]], merged=["B2:B3"])
    confirm(d100.gm, preview(d100, d100.gm, content))
    assert d100.campaign.characters.get(name="Imp").is_npc
