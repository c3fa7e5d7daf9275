from io import BytesIO

import pytest
from openpyxl import load_workbook

from campaigns.actions.characters import character_create
from campaigns.actions.saved_tests import saved_test_create
from tests.api.calls import Caller
from tests.support.rolling import SKILL

UPLOAD, PREVIEW, IMPORT = (f"characters/import/{step}" for step in ("upload/", "preview/", ""))


def accepted(preview, **choices):
    return {"previewed": preview["previewed"], "seen": preview["seen"], **choices}


def names(cast):
    return sorted(cast.campaign.characters.values_list("name", flat=True))


def test_a_preview_stores_nothing_and_its_import_does_what_it_showed(d100):
    gm, before = Caller(d100.gm), names(d100)
    gm("PATCH", f"characters/{d100.vex.id}/", {"gear": "Rope"})
    preview = gm("POST", UPLOAD, "\ufeffName;Gear;Mood\r\nVex;Lamp;sour\r\nAsh;Axe;\r\n".encode())
    assert (preview["headings"], preview["left_out"], names(d100)) == (["Gear"], ["Mood"], before)
    vex, ash = preview["rows"]
    assert (vex["choice"], vex["cells"]) == (str(d100.vex.id), [{"new": "Lamp", "old": "Rope"}])
    assert [each["choice"] for each in vex["options"]] == [str(d100.vex.id), "add", "skip"]
    assert (ash["row"], ash["name"]["new"], ash["choice"]) == (3, "Ash", "add")

    assert gm("POST", IMPORT, accepted(preview)) == {"imported": 2}
    assert gm("GET", f"characters/{d100.vex.id}/")["gear"] == "Lamp"
    assert names(d100) == sorted([*before, "Ash"])


def test_a_form_around_the_file_is_not_taken_for_part_of_it(d100):
    form = {"file": BytesIO(b"Name,Gear\nAsh,Axe")}
    response = Caller(d100.gm).client.post(d100.url("api:characters_upload"), form)
    assert response.status_code == 400
    assert "with no form around it" in response.json()["errors"][0]["message"]


def test_rows_are_skipped_or_all_added_as_new(d100):
    gm = Caller(d100.gm)
    preview = gm("POST", UPLOAD, b"Name\nVex\nAsh")
    choices = {"choices": [{"row": 3, "choice": "skip"}], "as_new": True}
    again = gm("POST", PREVIEW, {"previewed": preview["previewed"], **choices})
    assert [row["choice"] for row in again["rows"]] == ["add", "skip"]
    assert "already a character named Vex" in again["rows"][0]["remark"]

    assert gm("POST", IMPORT, accepted(again, **choices)) == {"imported": 1}
    assert (names(d100).count("Vex"), "Ash" in names(d100)) == (2, False)


def test_between_namesakes_the_caller_must_choose(d100):
    gm, twin = Caller(d100.gm), character_create(actor=d100.gm, name="Vex")
    preview = gm("POST", UPLOAD, b"Name,Gear\nVex,Lamp")
    assert preview["rows"][0]["choice"] is None
    assert gm("POST", PREVIEW, {"previewed": preview["previewed"]}) | {"previewed": ""} == (
        preview | {"previewed": ""}
    )
    (error,) = gm("POST", IMPORT, accepted(preview), 400)["errors"]
    assert (error["field"], error["message"][:22]) == ("choices", "Row 2: 2 are named Vex")

    gm("POST", IMPORT, accepted(preview, choices=[{"row": 2, "choice": str(twin.id)}]))
    assert list(d100.campaign.characters.filter(gear="Lamp")) == [twin]


def test_a_sheet_that_changed_since_the_preview_is_a_conflict(d100):
    gm, path = Caller(d100.gm), f"characters/{d100.vex.id}/"
    preview = gm("POST", UPLOAD, b"Name,Gear\nVex,Lamp")
    Caller(d100.player)("PATCH", path, {"gear": "A crown"})
    assert gm.refused("POST", IMPORT, accepted(preview), 409) == (None, "stale")
    assert gm("GET", path)["gear"] == "A crown"

    fresh = gm("POST", PREVIEW, {"previewed": preview["previewed"]})
    assert fresh["rows"][0]["cells"] == [{"new": "Lamp", "old": "A crown"}]
    assert gm("POST", IMPORT, accepted(fresh)) == {"imported": 1}


def test_a_retry_imports_once_and_is_no_conflict(d100):
    gm = Caller(d100.gm)
    body = accepted(gm("POST", UPLOAD, b"Name\nAsh"))
    assert [gm("POST", IMPORT, body, Idempotency_Key="a") for _ in "12"] == [{"imported": 1}] * 2
    assert names(d100).count("Ash") == 1


def test_a_gm_makes_a_counter_and_a_skill_of_unknown_columns(d100):
    gm = Caller(d100.gm)
    preview = gm("POST", UPLOAD, b"Name,Doubloons,Juggling\nAsh,12,40")
    assert preview["unknown_columns"][0] == {
        "column": 1,
        "title": "Doubloons",
        "cells": ["12"],
        "can_be": ["counter", "skill"],
    }
    columns = [{"column": 1, "add_as": "counter"}, {"column": 2, "add_as": "skill"}]
    errors = gm("POST", IMPORT, accepted(preview, columns=columns), 400)["errors"]
    assert {(each["field"], each["message"][:9]) for each in errors} == {("columns", "Juggling:")}

    columns[1]["uses"] = ["wits", "charm"]
    gm("POST", IMPORT, accepted(preview, columns=columns))
    ash = d100.campaign.characters.get(name="Ash")
    assert (ash.counters["doubloons"], ash.values["juggling"]["value"]) == (12, 40)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"previewed": "made up"}, "previewed"),
        ({"choices": [{"row": 9, "choice": "add"}]}, "choices.0.row"),
        ({"choices": [{"row": 2, "choice": "merge"}]}, "choices"),
        ({"columns": [{"column": 0, "add_as": "counter"}]}, "columns.0.column"),
    ],
)
def test_a_choice_that_was_not_offered_is_named(d100, change, field):
    gm = Caller(d100.gm)
    body = accepted(gm("POST", UPLOAD, b"Name\nAsh")) | change
    assert gm.refused("POST", IMPORT, body)[0] == field
    assert "Ash" not in names(d100)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "Send the spreadsheet as the body."),
        (b"Name,Wits\nAsh,lots", "Row 2, column Wits"),
        (bytes(5 * 2**20 + 1), "at most 5 MB"),
    ],
    ids=["empty", "faulty", "large"],
)
def test_a_bad_file_gets_the_pages_words(d100, content, cause):
    assert cause in Caller(d100.gm)("POST", UPLOAD, content, 400)["errors"][0]["message"]


def test_a_csv_is_read_in_the_alphabet_that_is_named(d100):
    preview = Caller(d100.gm)("POST", f"{UPLOAD}?code_page=cp1251", "Name\nИван".encode("cp1251"))
    assert preview["rows"][0]["name"]["new"] == "Иван"


def test_a_player_reaches_only_their_own_sheets_and_a_spectator_none(d100):
    player = Caller(d100.player)
    preview = player("POST", UPLOAD, "Name,Coins\nGate guard,1\nZoë,2".encode())
    assert [row["choice"] for row in preview["rows"]] == ["add", "add"]
    assert (preview["rows"][0]["remark"], preview["unknown_columns"]) == ("", [])
    theft = accepted(preview, choices=[{"row": 2, "choice": str(d100.guard.id)}])
    assert player.refused("POST", IMPORT, theft)[0] == "choices"
    assert "Gate guard" not in player.send("GET", "characters/export.csv").text

    player.refused("POST", "saved-tests/import/upload/", b"Name\nHeave", 403)
    Caller(d100.spectator).refused("POST", UPLOAD, b"Name\nAsh", 403)


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("subject", ["characters", "saved-tests"])
def test_a_download_comes_back_as_updates_that_change_nothing(d100, subject, extension):
    saved_test_create(actor=d100.gm, name="Heave", picks={"skill": SKILL["d100"]})
    gm = Caller(d100.gm)
    before = gm.results(f"{subject}/")
    file = gm.send("GET", f"{subject}/export.{extension}").content
    preview = gm("POST", f"{subject}/import/upload/", file)
    preview = gm("POST", f"{subject}/import/preview/", {"previewed": preview["previewed"]})
    assert {row["choice"] for row in preview["rows"]} == {each["id"] for each in before}
    assert gm("POST", f"{subject}/import/", accepted(preview)) == {"imported": len(before)}
    assert gm.results(f"{subject}/") == before


def test_a_template_has_only_the_headings(d100):
    file = Caller(d100.player).send("GET", "characters/export.xlsx?empty=true").content
    (headings,) = load_workbook(BytesIO(file)).active.values
    assert headings[0] == "Name"
