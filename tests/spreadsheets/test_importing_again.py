"""Which sheet a row updates, and what the preview lets someone choose."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.characters import (
    character_create,
    character_delete,
    character_retire,
    character_update,
)
from campaigns.actions.imports import ImportedCharacter, characters_import
from campaigns.actions.lists import counter_create
from campaigns.actions.saved_tests import saved_test_create
from campaigns.actions.sheets import SheetEdit
from tests.spreadsheets.support import confirm, download, preview, shown
from tests.support.html import soup, text

GOBLINS = "Name,Health\nGoblin,10\nGoblin,20\nGoblin,30\nGoblin,40"


@pytest.fixture
def goblins(d100):
    counter_create(actor=d100.gm, name="Health")
    return [
        character_create(actor=d100.gm, name="Goblin", is_npc=True, counters={"health": health})
        for health in (1, 2, 3, 4)
    ]


def healths(cast, name="Goblin"):
    named = cast.campaign.characters.filter(name=name).order_by("created_at")
    return [character.counters.get("health") for character in named]


@pytest.mark.parametrize("content", ["Name,Health\nGate guard,7", "Name,NPC,Health\nGate guard,,7"])
def test_a_row_that_does_not_say_its_kind_updates_the_npc(cast, content):
    counter_create(actor=cast.gm, name="Health")
    page = preview(cast, cast.gm, content)
    assert "Update Gate guard (NPC)" in shown(page)[0]
    confirm(cast.gm, page)
    assert healths(cast, "Gate guard") == [7]
    confirm(cast.gm, page, as_new="yes")
    assert [c.is_npc for c in cast.campaign.characters.filter(name="Gate guard")] == [True, True]


def test_a_row_may_use_the_name_that_a_list_shows(d100, goblins):
    confirm(d100.gm, preview(d100, d100.gm, "Name,Health\nGoblin (3 of 4),30"))
    assert healths(d100) == [1, 2, 30, 4]


def test_a_trick_may_be_named_with_its_skill(two_d10):
    content = "Name,Success\nPersuade (Haggle),Cheap"
    confirm(two_d10.gm, preview(two_d10, two_d10.gm, content, "saved_tests_import"))
    assert two_d10.campaign.saved_tests.get(name="Haggle").chart["texts"]["success"] == "Cheap"


def test_an_npcs_own_values_need_no_npc_column(two_d10):
    page = preview(two_d10, two_d10.gm, "Name,Threat,Wits\nGate guard,5,Easy")
    assert shown(page) == ["Gate guard | Update Gate guard (NPC) | 2 → 5 | Hard → Easy"]


def test_a_retired_character_is_updated_unless_one_in_play_has_the_name(d100):
    character_retire(actor=d100.gm, character_id=d100.vex.id)
    page = preview(d100, d100.player, "Name,Might\nVex,25")
    assert shown(page) == ["Vex | Update Vex (retired) | 20 → 25"]
    confirm(d100.player, page)
    assert d100.campaign.characters.get(name="Vex").retired_at
    character_create(actor=d100.player, name="Vex")
    assert shown(preview(d100, d100.player, "Name,Might\nVex,30"))[0].endswith("15 → 30")


def test_a_row_that_says_its_kind_leaves_the_other_to_one_that_does_not(d100):
    npc = character_create(actor=d100.gm, name="Vex", is_npc=True)
    page = soup(preview(d100, d100.gm, "Name,NPC\nVex,\nVex,yes"))
    assert [each["value"] for each in page.select("[selected]")] == [str(d100.vex.id), str(npc.id)]


def test_namesakes_wait_for_a_choice(d100, goblins):
    page = preview(d100, d100.gm, GOBLINS)
    assert "Update Goblin (3 of 4): Health 3" in text(page, "[name=row-2]")
    refused = confirm(d100.gm, page, {"row-2": goblins[3].id})
    assert (refused.status_code, healths(d100)) == (400, [1, 2, 3, 4])
    assert text(refused, ".errorlist").count("4 are named Goblin") == 3
    assert shown(refused)[0].endswith("4 → 10")

    choices = {"row-3": goblins[3].id, "row-4": "skip", "row-5": "add"}
    assert "2 rows would update the same Goblin" in text(confirm(d100.gm, refused, choices))
    again = confirm(d100.gm, refused, choices | {"row-3": goblins[0].id}, again="yes")
    assert (again.status_code, healths(d100)) == (200, [1, 2, 3, 4])
    confirm(d100.gm, again)
    assert healths(d100) == [20, 2, 3, 10, 40]


def test_a_long_file_offers_fewer_namesakes_for_each_row(d100, goblins, monkeypatch):
    monkeypatch.setattr("campaigns.forms.import_preview.MOST_OPTIONS", 8)
    assert text(preview(d100, d100.gm, GOBLINS), "[name=row-2]").count("Update") == 2


def test_two_rows_do_not_share_out_one_sheet(d100):
    page = preview(d100, d100.gm, "Name,Might\nVex,1\nVex,2")
    assert shown(page) == ["Vex | Choose… | 1", "Vex | Choose… | 2"]


def test_a_download_says_which_namesake_is_which_in_any_order(d100, goblins):
    headings, *rows = download(d100, d100.gm, "csv").decode().splitlines()
    rows = [row.replace(",2,", ",22,") for row in reversed(rows)]
    copied = next(row for row in rows if ",4," in row).replace("Goblin", "Hobgoblin")
    confirm(d100.gm, preview(d100, d100.gm, "\n".join([headings, *rows, copied])))
    assert (healths(d100), healths(d100, "Hobgoblin")) == ([1, 22, 3, 4], [4])


def test_the_action_refuses_to_guess_or_to_reach_anothers_sheet(d100, goblins):
    with pytest.raises(ValidationError, match="does not say which"):
        characters_import(actor=d100.gm, rows=[ImportedCharacter(SheetEdit("Goblin"), True)])
    rows = [ImportedCharacter(SheetEdit("Mine"))]
    with pytest.raises(ValidationError, match="has just gone"):
        characters_import(actor=d100.player, rows=rows, targets=[d100.zoe.id])


def test_a_skipped_row_is_left_alone(d100):
    page = preview(d100, d100.gm, "Name,Might\nVex,1\nAsh,2\nBirch,3")
    confirm(d100.gm, page, {"row-2": "skip", "row-3": "skip"})
    assert not d100.vex.changes.exists()
    assert [c.name for c in d100.campaign.characters.filter(player=None, is_npc=False)] == ["Birch"]


def test_a_preview_that_has_gone_stale_is_shown_again(d100):
    page = preview(d100, d100.gm, "Name,Might\nVex,20\nGate guard,5")
    character_update(actor=d100.player, character_id=d100.vex.id, values={"might": {"value": 33}})
    page = confirm(d100.gm, page)
    assert "changed since the preview" in text(page, "[role=alert]")
    assert shown(page)[0].endswith("33 → 20")
    character_delete(actor=d100.gm, character_id=d100.guard.id)
    assert "That one has gone" in text(confirm(d100.gm, page), ".errorlist")
    assert d100.vex.changes.count() == 1


def test_unknown_columns_become_skills_and_counters(d100):
    content = "Name,Swim %,Health,Age,Hair\nVex,45%,12,30,red"
    assert not soup(preview(d100, d100.player, content)).select(".column-offer")
    page = preview(d100, d100.gm, content)
    assert "left out: Hair." in text(page)
    page = confirm(d100.gm, page, {"column-1": "skill", "column-2": "counter"})
    assert "Choose what this skill is usually rolled with" in text(page, ".errorlist")
    confirm(d100.gm, page, {"column-1-uses-0": "might", "column-1-uses-1": "grit"})
    vex = d100.campaign.characters.get(name="Vex")
    vex.campaign.refresh_from_db()
    assert (vex.values["swim"], vex.counters) == ({"value": 45}, {"health": 12})
    assert vex.campaign.traits.by_key["swim"].uses == ("might", "grit")


def test_a_value_that_a_new_skill_cannot_hold_leaves_the_lists_as_they_were(two_d10):
    page = preview(two_d10, two_d10.gm, "Name,Health,Juggle\nVex,5,45")
    choices = {"column-1": "counter", "column-2": "skill", "column-2-uses-0": "agility"}
    page = confirm(two_d10.gm, page, choices)
    assert "Row 2, column Juggle: Must be a whole number from 0 to 3" in text(page, "[role=alert]")
    two_d10.campaign.refresh_from_db()
    assert two_d10.campaign.counters == []
    assert confirm(two_d10.gm, page, {"column-2": "counter"}).status_code == 302


def test_a_name_is_enough_to_update_a_trick_until_two_have_it(two_d10):
    gm, content = two_d10.gm, "Trick,Success\nHaggle,Half price."
    confirm(gm, preview(two_d10, gm, content, "saved_tests_import"))
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    assert (haggle.picks["skill"], haggle.chart["texts"]["success"]) == ("persuade", "Half price.")
    saved_test_create(actor=gm, name="Haggle", picks={"skill": "brawl"})
    page = preview(two_d10, gm, content, "saved_tests_import")
    assert shown(page) == ["Haggle | Choose… | Half price."]
    assert "Update Haggle (Brawl)" in text(page, "select")
