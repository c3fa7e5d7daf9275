"""History and downloads, for the whole notation and for rulebooks."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.actions.sessions import session_start
from rolls.actions.free_dice import roll_free
from rolls.history.highlights import highlights
from rolls.history.totals import totals
from tests.api.calls import Caller
from tests.review.helpers import found, xlsx_rows
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body, csv_rows, json_lines
from tests.support.html import soup, text
from tests.support.revising import revise
from tests.support.rolling import drawing, roll, side

ATTACK = {"test": "attack"}


@pytest.fixture
def d20(db):
    return make_cast("d20")


def free(cast, notation, *dice, **fields):
    with drawing(*dice):
        return roll_free(actor=cast.player, dice=notation, label=notation, **fields)[0]


def choices(cast, name):
    page = soup(client_of(cast.player).get(cast.url("history")))
    return [option.text for option in page.select(f"[name={name}] option")][1:]


def test_every_format_marks_every_die(d100):
    session = session_start(actor=d100.gm)
    made = free(d100, "2d6!kh2[fire]+1d4ro1", 6, 3, 4, 1, 2)
    client = client_of(d100.player)
    line = "fire d6: 6 (exploded), 4 (added), 3 (dropped); d4: 1 (rerolled), 2"
    home = d100.url("history")

    (row,) = csv_rows(client.get(f"{home}export.csv"))
    assert (row["dice"], row["thrown"], row["total"]) == ("6, 3, 4, 1, 2", line, "12")
    assert xlsx_rows(client.get(f"{home}export.xlsx"))[0]["thrown"] == line
    assert line in body(client.get(d100.url("session_record_md", session.id))).decode()

    (stored,) = json_lines(client.get(f"{home}export.jsonl"))
    thrown = Caller(d100.player)("GET", f"rolls/{made.id}/")["sides"][0]["thrown"]
    assert thrown == stored["sides"][0]["thrown"]
    assert [(die["die"], die["shows"], die["label"], *die["marks"]) for die in thrown] == [
        ("d6", "6", "fire", "exploded"),
        ("d6", "3", "fire", "dropped"),
        ("d6", "4", "fire", "added"),
        ("d4", "1", "", "rerolled"),
        (
            "d4",
            "2",
            "",
        ),
    ]


def test_hidden_dice_are_in_no_format(d20):
    made = roll(d20.gm, side("Ogre", 3), audience="outcome")
    client, home = client_of(d20.player), d20.url("history")
    hidden = Caller(d20.player)("GET", f"rolls/{made.id}/")["sides"][0]
    assert (hidden["thrown"], hidden["totals"], hidden["numbers"]) == ([], [], {})
    assert csv_rows(client.get(f"{home}export.csv"))[0]["thrown"] == ""


def test_a_rulebooks_names_stay_data(d20):
    revise(d20, ("total", "name"), ('label = "Success"', 'label = "*Yes* [x](y)"'))
    session = session_start(actor=d20.gm)
    made = roll(d20.player, side("Vex", 2, dice=[15]))
    client = client_of(d20.player)

    answer = Caller(d20.player)("GET", f"rolls/{made.id}/")
    (stored,) = json_lines(client.get(f"{d20.url('history')}export.jsonl"))
    for each in answer, stored:
        first = each["sides"][0]
        assert (each["test"], first["name"], first["numbers"]["name"]) == ("check", "Vex", 17)
    markdown = body(client.get(d20.url("session_record_md", session.id))).decode()
    assert r"**\*Yes\* \[x\](y)**" in markdown
    assert "DL" not in markdown


def test_rolls_are_found_by_tests_and_outcomes_that_have_changed_since(d20):
    roll(d20.player, side("Vex", dice=[20]), options=ATTACK, label="crit")
    roll(d20.player, side("Vex", dice=[15]), label="old")
    revise(
        d20,
        ('label = "Success"', 'label = "Made it"'),
        ('label = "Critical Hit"', 'label = "Critical Hit"\nretired = true'),
        ('  { outcome = "critical", when = "die >= 20" },\n', ""),
        ('key = "attack"\nlabel = "Attack"', 'key = "strike"\nlabel = "Strike"'),
    )
    roll(d20.player, side("Vex", dice=[15]), label="new")

    assert choices(d20, "test") == ["Check", "Strike", "Attack"]
    assert choices(d20, "outcome")[:2] == ["Critical Hit (retired)", "Made it (was Success)"]
    assert found(d20.player, test="attack") == found(d20.player, outcome="critical") == ["crit"]
    assert found(d20.player, test="check", outcome="success") == ["old", "new"]


def test_a_version_that_was_rolled_only_in_secret_leaves_no_trace(d20):
    roll(d20.gm, side("Ogre", dice=[15]), audience="gm")
    revise(d20, ('label = "Success"', 'label = "Made it"'))
    assert "Made it" in choices(d20, "outcome")


def test_an_outcome_is_the_success_or_failure_that_its_version_made_it(d20):
    def tie(label):
        vex = side(d20.vex, dice=[9], skill="lore")
        roll(d20.gm, vex, side("Rat", dice=[9]), label=label)

    tie("drawn")
    revise(d20, ('tone = "mixed"\nsuccess = false', 'tone = "mixed"\nsuccess = true'))
    tie("won")
    free(d20, "1d20 vs 5", 9, character_id=d20.vex.id)
    assert found(d20.gm, character=d20.vex, success="true") == ["won", "1d20 vs 5"]
    assert found(d20.gm, character=d20.vex, success="false") == ["drawn"]


def test_free_dice_succeed_and_fail_in_any_game(two_d10):
    free(two_d10, "1d20 vs 10", 10), free(two_d10, "1d20 vs 11", 10), free(two_d10, "1d20", 10)
    roll(two_d10.player, side(two_d10.vex, dice=[5, 6]), label="test")

    assert "Failure (free dice)" in choices(two_d10, "outcome")
    assert not choices(two_d10, "test")
    assert found(two_d10.player, outcome="failure") == ["1d20 vs 11"]
    assert found(two_d10.player, outcome="success") == ["1d20 vs 10", "test"]
    assert found(two_d10.player, success="true", free="false") == ["test"]


def test_rolls_are_found_by_the_kind_and_the_face_of_a_die(d100):
    free(d100, "2dF", 1, 3), free(d100, "2d3", 1, 3), free(d100, "d66", 3, 5)
    free(d100, "1d6!+1d4", 6, 2, 4)
    expected = {
        "dF": ["2dF"],
        "dF:-1": ["2dF"],
        "dF:0": [],
        "d3:1": ["2d3"],
        "d6": ["d66", "1d6!+1d4"],
        "d6:2": ["1d6!+1d4"],
        "d6:4": [],
        "d4:4": ["1d6!+1d4"],
        "d4:2": [],
    }
    assert {face: found(d100.player, face=face) for face in expected} == expected
    for face in "dF:2", "d6:0", "d6:-1", "d0", "d1001":
        assert client_of(d100.gm).get(d100.url("history"), {"face": face}).status_code == 400


def test_a_sessions_record_judges_each_roll_by_its_own_odds(d20):
    revise(d20, ('margin = "total - other.total"\n', ""))
    session = session_start(actor=d20.gm)
    roll(d20.player, side("Vex", dice=[19]), options={"difficulty": "18"}, label="long shot")
    roll(d20.player, side("Vex", dice=[1]), options=ATTACK, label="fumble")
    roll(d20.gm, side("Vex", dice=[9]), side("Rat", dice=[3]))
    free(d20, "1d6 vs 4", 4), free(d20, "1d6 vs 4", 3)

    assert [(each.roll.label, each.remark) for each in highlights(d20.player, session)] == [
        ("long shot", "15% chance of success"),
        ("fumble", "45% chance of success"),
    ]
    counted = {each.noun: each.count for each in totals(d20.player, session)}
    assert (counted["successes"], counted["failures"], counted["contest"]) == (2, 2, 1)


def test_my_rolls_read_each_campaign_by_its_own_versions_with_no_query_for_a_roll(d20):
    sixes, client = make_cast("sixes", name="Another"), client_of(d20.player)

    def play():
        for cast in d20, sixes:
            roll(cast.player, side("Vex", 1, dice=[6]))

    def read():
        client.get(reverse("my_history"))  # Each rulebook is read once for all.
        with CaptureQueriesContext(connection) as queries:
            page = client.get(reverse("my_history"))
        return text(page, ".card .outcome"), len(queries)

    play()
    revise(d20, ('label = "Failure"', 'label = "Alas"'))
    play()
    outcomes, few = read()
    play(), play()
    assert outcomes == "Success Alas Success Failure"
    assert read()[1] == few
