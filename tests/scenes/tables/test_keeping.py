"""Making, changing and deleting tables, through the API."""

import pytest

from scenes.models import RandomTable
from tests.api.calls import Caller
from tests.scenes.tables.support import make, road, rolled


def problem(caller, method, path, body=None):
    (error,) = caller(method, path, body, 400)["errors"]
    return error["field"], error["message"]


def test_a_pasted_table_is_made_and_read_back(d100):
    gm = Caller(d100.gm)

    made = gm("POST", "tables/", {"name": "Sky", "text": "01–50 Rain\r\n51–00 Sun"}, 201)

    assert made == gm("GET", f"tables/{made['id']}/")
    assert (made["die"], made["shared"]) == ("d100", False)
    assert made["rows"][1] == {"low": 51, "high": 100, "text": "Sun"}
    assert made["text"] == "1–50 | Rain\n51–100 | Sun"
    assert [each["name"] for each in gm.results("tables/")] == ["Sky"]


@pytest.mark.parametrize(
    ("body", "field", "named"),
    [
        ({"text": "\n1-2 A\n2-4 B"}, "text", "Lines 2 and 3 overlap"),
        ({"text": "1-2 A\n4-6 B"}, "text", "no row has 3"),
        ({"text": "A\nB", "die": "2d6"}, "die", "11 results"),
        ({"text": "A\n[[Lot]]"}, "text", "Line 2: “Lot” is neither dice nor"),
        ({"text": "A\n[[new]]"}, "text", "circle: New → New"),
        ({"text": "[[Loot]]" * 100}, "text", "100 rolls in all"),
        ({"text": "A\n" * 1001}, "text", "1,000 rows"),
    ],
)
def test_a_refusal_stands_by_its_field(d100, body, field, named):
    make(d100, "Loot", "Rope")

    found, message = problem(Caller(d100.gm), "POST", "tables/", {"name": "New", **body})

    assert (found, named in message) == (field, True), message
    assert RandomTable.objects.count() == 1


def test_a_campaign_has_500_tables(d100):
    first = make(d100, "First", "Rope")
    fields = {name: getattr(first, name) for name in ("created_at", "die", "rows", "numbered")}
    RandomTable.objects.bulk_create(
        RandomTable(campaign=d100.campaign, **fields) for _ in range(498)
    )
    make(d100, "Last", "Rope")

    assert "500" in problem(Caller(d100.gm), "POST", "tables/", {"name": "A", "text": "A"})[1]


@pytest.mark.parametrize("name", ["Treasure", "d6", "A [rare] | find", "Road"])
def test_a_link_survives_renaming_and_editing(d100, name):
    gm, table = Caller(d100.gm), road(d100)
    gm("PATCH", f"tables/{RandomTable.objects.get(name='Loot').id}/", {"name": name})
    make(d100, "Loot", "An impostor")

    text = gm("GET", f"tables/{table.id}/")["text"]
    gm("PATCH", f"tables/{table.id}/", {"text": text.replace("goblins", "orcs")})

    assert ("[[Treasure]]" in text) == (name == "Treasure")
    assert rolled(d100.gm, table, 4, 4, 3, 1).setup["text"] == "3 orcs with Rope"


def test_an_edit_cannot_close_a_circle_or_overload_a_table_that_uses_it(d100):
    gm = Caller(d100.gm)
    road(d100)
    path = f"tables/{RandomTable.objects.get(name='Loot').id}/"

    assert "Loot → Road → Loot" in problem(gm, "PATCH", path, {"text": "[[Road]]"})[1]
    assert "Road could take 101" in problem(gm, "PATCH", path, {"text": "1d4, " * 98})[1]


def test_a_name_that_two_tables_have_is_no_link(d100):
    make(d100, "Loot", "Rope"), make(d100, "loot", "Gold")

    body = {"name": "Road", "text": "[[Loot]]"}
    assert "More than one" in problem(Caller(d100.gm), "POST", "tables/", body)[1]


def test_a_die_that_followed_the_rows_goes_on_following_them(d100):
    gm, free, given = Caller(d100.gm), make(d100, "A", "x\ny"), make(d100, "B", "x\ny", die="d6")

    assert gm("PATCH", f"tables/{free.id}/", {"text": "x\ny\nz"})["die"] == "d3"
    assert gm("PATCH", f"tables/{given.id}/", {"text": "x\ny\nz"})["die"] == "d6"
    assert gm("PATCH", f"tables/{given.id}/", {"die": ""})["die"] == "d3"


def test_a_table_that_another_uses_is_not_deleted(d100):
    gm, table = Caller(d100.gm), road(d100)
    loot = f"tables/{RandomTable.objects.get(name='Loot').id}/"

    assert "Loot is used by Road" in problem(gm, "DELETE", loot)[1]
    gm("DELETE", f"tables/{table.id}/", status=204)
    gm("DELETE", loot, status=204)


def test_players_get_only_shared_tables_and_not_the_names_of_those_inside(d100):
    player, table = Caller(d100.player), road(d100)
    assert player.results("tables/") == []
    player("GET", f"tables/{table.id}/", status=404)
    player("POST", f"tables/{table.id}/roll/", status=404)

    Caller(d100.gm)("PATCH", f"tables/{table.id}/", {"shared": True})

    assert "goblins with [[a secret table]]" in player("GET", f"tables/{table.id}/")["text"]
    player("POST", f"tables/{table.id}/roll/", status=201)
    player("PATCH", f"tables/{table.id}/", {"name": "Mine"}, status=403)
    Caller(d100.spectator)("POST", f"tables/{table.id}/roll/", status=403)
