"""Sheets and their spreadsheets, with a rulebook's ranges."""

import json

import pytest
from click.testing import CliRunner

from rollbook.cli.import_characters import import_characters
from tests.api.calls import Caller
from tests.spreadsheets.support import confirm, download, preview
from tests.support.html import text
from tests.table.support import Form, cast_in, edit_rules

NARROWER = "range = [-2, 5]", "range = [0, 2]"


def editor(cast):
    return Form.at(cast.player, cast.url("character_edit", cast.vex.id), "main form.stack")


def test_a_phone_is_given_a_minus_sign_only_where_one_is_needed(odd):
    edit_rules(odd, NARROWER)
    fields = editor(odd).element.select("[name='sheet.surveying.value'], [name='sheet.bile.value']")
    assert [field.get("inputmode") for field in fields] == ["numeric", None]


def test_a_value_outside_a_narrowed_range_stays_until_it_is_changed(odd):
    edit_rules(odd, NARROWER)
    assert editor(odd).send({"sheet.bile.value": "−3"}) is None
    sheet = Caller(odd.player)("GET", f"characters/{odd.vex.id}/")["sheet"]
    assert (sheet["surveying"], sheet["bile"]) == ({"value": 3}, {"value": -3})
    refused = editor(odd).send({"sheet.surveying.value": "4"})
    assert "Must be a whole number from 0 to 2." in refused.errors


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_download_imports_into_another_campaign(odd, extension):
    other = cast_in("odd")
    other.campaign.characters.update(luck_max=1)
    confirm(other.gm, preview(other, other.gm, download(odd, odd.gm, extension)))
    other.vex.refresh_from_db()
    assert (other.vex.values["phlegm"], other.vex.luck_max) == ({"value": -1}, 2)


def test_a_download_comes_back_after_a_range_has_narrowed(odd):
    edit_rules(odd, NARROWER)
    file = download(odd, odd.gm, "csv").decode()
    assert "Stamina,Ink,Gear" in file
    confirm(odd.gm, preview(odd, odd.gm, file.replace("Vex,no,3,1,", "Vex,no,3,2,")))
    odd.vex.refresh_from_db()
    assert [row["value"] for row in odd.vex.sheet.cleaned(odd.vex.values).values()] == [3, 2, 2, -1]
    assert "from 0 to 2" in text(preview(odd, odd.gm, "Name,Surveying\nNew,3\n"))


def test_the_command_checks_a_file_against_a_shipped_game():
    arguments = ["-", "--system", "d20", "--check"]
    printed = CliRunner().invoke(import_characters, arguments, "Name,Agility,Health\nVex,-2,9\n")
    [vex] = json.loads(printed.output)
    assert (vex["values"]["agility"], vex["counters"]) == ({"value": -2}, {"health": 9})
