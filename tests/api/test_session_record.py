from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.actions.notes import note_write
from campaigns.actions.plans import session_plan
from campaigns.actions.sessions import scene_set, session_start
from tests.api.calls import Caller
from tests.support.cast import client_of
from tests.support.downloads import body
from tests.support.rolling import roll, side


@pytest.fixture
def session(d100):
    session, player = session_start(actor=d100.gm, title="The wall"), Caller(d100.player)
    scene_set(actor=d100.gm, scene="At the gate")
    roll(d100.player, side(d100.vex, dice=[11]), label="Climb")
    player("POST", "posts/", {"text": "Up I go"}, 201)
    scene_set(actor=d100.gm, scene="Wyvern’s lair")
    roll(d100.gm, side(d100.zoe, dice=[98]), label="Spot the wyvern", audience="gm")
    player("POST", "posts/", {"text": "Is it a wyvern?", "to": []}, 201)
    recap = "They climbed.\n\n::: secret\nThe wyvern woke.\n:::"
    note_write(actor=d100.gm, session_id=session.id, body=recap)
    return session


def test_the_entries_come_oldest_first_with_the_summary_on_the_first_page(d100, session):
    gm = Caller(d100.gm)
    first = gm("GET", f"sessions/{session.id}/record/?limit=2")
    climb, post = first["results"]
    assert (climb["label"], post["kind"]) == ("Climb", "post")
    assert first["session"]["title"] == "The wall"
    assert first["headings"] == [{"above": climb["id"], "title": "At the gate"}]
    summary = first["summary"]
    counted = {key: count for key, count in summary["totals"].items() if count}
    assert counted == {"rolls": 2, "successes": 1, "failures": 1}
    assert {"name": "player", "characters": ["Vex"]} in summary["people"]
    assert summary["rolled_for"] == ["Zoë"]
    assert "The wyvern woke." in summary["recap"]["body"]
    assert [each["roll"]["label"] for each in summary["highlights"]] == ["Climb", "Spot the wyvern"]

    rest = gm("GET", first["next"].partition("/api/v1")[2])
    assert [each["kind"] for each in rest["results"]] == ["roll", "post"]
    assert (rest["summary"], rest["next"]) == (None, None)


@pytest.mark.parametrize(
    "path",
    [
        "sessions/{}/record/",
        "sessions/{}/record/export.md",
        "rolls/export.csv",
        "rolls/export.jsonl",
    ],
)
def test_the_players_version_holds_no_secret(d100, session, path):
    def read(query):
        answer = Caller(d100.gm).send("GET", path.format(session.id) + query)
        return (body(answer) if answer.streaming else answer.content).lower()

    assert b"wyvern" in read("")
    assert (b"climb" in read("?for=players"), b"wyvern" in read("?for=players")) == (True, False)


def test_the_download_is_the_pages(d100, session):
    file = body(Caller(d100.player).send("GET", f"sessions/{session.id}/record/export.md"))
    assert file == body(client_of(d100.player).get(d100.url("session_record_md", session.id)))


def test_what_has_no_record_or_is_no_version_is_refused(d100, session):
    gm = Caller(d100.gm)
    (planned,) = session_plan(actor=d100.gm, planned_for=timezone.now() + timedelta(days=1))
    gm("GET", f"sessions/{planned.id}/record/", status=404)
    assert gm.refused("GET", f"sessions/{session.id}/record/?for=player")[0] == "for"
    assert gm.refused("GET", f"sessions/{session.id}/record/?cursor={planned.id}")[0] == "cursor"


def test_more_entries_take_no_more_queries(d100, session):
    gm = Caller(d100.gm)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            gm("GET", f"sessions/{session.id}/record/")
        return len(captured)

    queries()
    before = queries()
    for _ in range(3):
        roll(d100.player, side(d100.vex, dice=[11]))
        gm("POST", "posts/", {"text": "More"}, 201)
    assert queries() == before
