"""A group test that ends in one verdict."""

import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.events import latest_cursor
from campaigns.actions.sessions import session_end, session_start
from rollbook.archive.format import ArchiveError
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.moving import rolls_move
from rolls.actions.overruling import roll_reroll, roll_restore, roll_rule, roll_void
from rolls.actions.requests import request_answer, request_cancel, request_open
from rolls.specs import Answer
from tests.api.calls import Caller, roll_body
from tests.archive.support import exported, imported, lines_of, packed
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body
from tests.support.html import soup, text
from tests.support.rolling import roll, rolls, side, spec
from tests.table.support import tab

# Against a target of 50 these give 4, 0, −2 and −4 Hits.
MAJOR, NARROW, FAILED, BOTCHED = 12, 50, 71, 93


def group(cast, verdict, *dice, **fields):
    sides = (side(name, 50, dice=[die]) for name, die in zip("ABCD", dice, strict=False))
    return rolls(cast.gm, *sides, opposed=False, verdict=verdict, label="Sneak", **fields)


def ask(cast, verdict):
    asked = spec(cast.gm, side(cast.vex), side(cast.zoe), opposed=False, verdict=verdict)
    return request_open(actor=cast.gm, spec=asked)


def answer(cast, request, position, dice):
    ids = {"request_id": request.id, "side_id": request.side_list[position].id}
    return request_answer(actor=cast.gm, answer=Answer(dice=dice), **ids)[0]


def in_the_log(cast, who=None):
    return text(client_of(who or cast.player).get(cast.url("table")), "#log .group-verdict")


@pytest.mark.parametrize(
    ("rule", "dice", "said"),
    [
        ("half", (MAJOR, NARROW, FAILED, BOTCHED), "The group succeeds 2 of 4 succeeded"),
        ("half", (MAJOR, FAILED, BOTCHED), "The group fails 1 of 3 succeeded"),
        ("best", (NARROW, MAJOR, BOTCHED), "Major Success The best of 3"),
        ("best", (BOTCHED, FAILED), "Strong Failure The best of 2"),
        ("worst", (MAJOR, NARROW), "Narrow Success The worst of 2"),
        ("worst", (MAJOR, BOTCHED, FAILED), "Major Failure The worst of 3"),
        ("hits", (MAJOR, NARROW, FAILED), "2 Hits The total of 3 rolls"),
        ("hits", (NARROW, BOTCHED), "−4 Hits The total of 2 rolls"),
    ],
)
def test_each_rule(d100, rule, dice, said):
    group(d100, rule, *dice)
    assert in_the_log(d100) == f"Sneak {said}"
    assert text(client_of(d100.gm).get(d100.url("table")), ".board .group-verdict") == said


def test_the_party_tab_offers_what_the_game_can_give(any_game):
    form = tab(any_game, any_game.gm, "party")
    offered = [each["value"] for each in form.element.select("[name=verdict] option")]
    has_hits = any_game.campaign.system == "d100"
    assert offered == ["", "half", "best", "worst", *["hits"] * has_hits]
    changes = {"verdict": "worst", "intent": "roll", "difficulty": "easy"}
    assert form.send(changes) is None
    worst = min(any_game.campaign.rolls.values_list("success", flat=True))
    request = Caller(any_game.player)("GET", f"requests/{any_game.campaign.requests.get().id}/")
    assert (request["verdict_rule"], request["verdict"]["success"]) == ("worst", worst)
    assert "The worst of 2" in in_the_log(any_game)


def test_what_cannot_have_a_verdict_is_refused_by_its_field(d100):
    form = tab(d100, d100.gm, "party")
    no_hits = form.send({"verdict": "hits", "reading": "pass_or_fail", "intent": "ask"})
    assert (no_hits.errors, no_hits["verdict"]) == (["This test has no Hits to add up."], "hits")
    alone = form.send({"verdict": "half", f"in.{d100.zoe.id}": "", "intent": "roll"})
    assert "at least two" in alone.errors[0]
    contest = {"sides": [{"name": "A"}, {"name": "B"}], "opposed": True, "verdict": "half"}
    assert Caller(d100.gm).refused("POST", "rolls/group/", contest)[0] == "verdict"


def test_it_waits_for_a_late_answer_and_follows_luck_and_voids(two_d10):
    cast, request = two_d10, ask(two_d10, "worst")
    table = client_of(cast.other_player).get(cast.url("table"))
    assert "The worst counts" in text(table, ".prompt")
    vex = answer(cast, request, 0, [1, 1])
    assert in_the_log(cast) == ""
    zoe = answer(cast, request, 1, [10, 10])
    assert in_the_log(cast) == "Brawl Glitch The worst of 2: Vex’s"
    luck_spend(actor=cast.player, roll_id=vex.id, position=0, use="save")
    assert in_the_log(cast) == "Brawl Fade The worst of 2: Vex’s"
    roll_void(actor=cast.gm, roll_id=vex.id)
    assert in_the_log(cast) == "Brawl Cool Success The worst of 1: Zoë’s"
    roll_void(actor=cast.gm, roll_id=zoe.id)
    assert in_the_log(cast) == ""
    roll_restore(actor=cast.gm, roll_id=vex.id)
    assert "Glitch" in in_the_log(cast)


def test_it_follows_a_ruling_and_counts_a_reroll_once(d100):
    first, second = group(d100, "hits", MAJOR, BOTCHED)
    roll_reroll(actor=d100.gm, roll_id=second.id, dice=[FAILED])
    assert in_the_log(d100) == "Sneak 2 Hits The total of 2 rolls"
    roll_rule(actor=d100.gm, roll_id=first.id, outcome="strong_success")
    assert in_the_log(d100) == "Sneak 1 Hit The total of 2 rolls"


def test_a_rulebooks_outcomes_are_ranked(db):
    cast = make_cast("d20")
    request = ask(cast, "best")
    answer(cast, request, 0, [2])
    best = answer(cast, request, 1, [19])
    assert Caller(cast.gm)("GET", f"requests/{request.id}/")["verdict"]["outcome"] == best.outcome
    assert best.success


def test_cancelling_decides_among_those_who_rolled(d100):
    request = ask(d100, "half")
    answer(d100, request, 0, [MAJOR])
    request_cancel(actor=d100.gm, request_id=request.id)
    assert in_the_log(d100) == "Climb The group succeeds 1 of 1 succeeded"


def test_it_is_live_for_pages_and_programs(d100):
    cursor, gm = latest_cursor(d100.player), Caller(d100.gm)
    asked = roll_body(d100, opposed=False, verdict="hits")
    asked["sides"] = [asked["sides"][0] | {"dice": [34]}, {"name": "Mule", "dice": [5]}]
    made = gm("POST", "rolls/group/", asked, status=201)["results"]
    assert gm("GET", f"requests/{made[0]['request']}/")["verdict"]["hits"] == 3
    assert "3 Hits" in client_of(d100.player).get(d100.url("table_stream"), {"after": cursor}).text
    cursor = latest_cursor(d100.player)
    gm("POST", f"rolls/{made[0]['id']}/void/", {})
    frames = Caller(d100.player).send("GET", f"events/?once=true&after={cursor}").text
    (data,) = re.findall(r"event: verdict\ndata: (.*)", frames)
    assert json.loads(data)["verdict"]["label"] == "0 Hits"


def test_the_record_has_it_after_its_rolls_wherever_they_are_moved(d100):
    session, player = session_start(actor=d100.gm), client_of(d100.player)
    made = group(d100, "half", MAJOR, FAILED)
    roll(d100.player, side(d100.vex))
    address = d100.url("session_record", session.id)
    kinds = [each["class"][0] for each in soup(player.get(address)).select("[data-into=log]")]
    assert kinds == ["card", "card", "group-verdict", "card"]
    download = body(player.get(d100.url("session_record_md", session.id))).decode()
    assert "Sneak: **The group succeeds**. 1 of 2 succeeded\n" in download
    after_it = player.get(address, {"cursor": made[0].request_id})
    assert len(soup(after_it).select("[data-into=log]")) == 1

    session_end(actor=d100.gm, session_id=session.id)
    rolls_move(actor=d100.gm, roll_ids=[each.id for each in made], session_id=None)
    assert text(player.get(address), ".group-verdict") == ""


def test_it_moves_with_the_archive(d100):
    group(d100, "best", MAJOR, FAILED)
    gm = imported(d100.gm.user, exported(d100.gm))
    d100.campaign = gm.campaign
    assert in_the_log(d100, gm) == "Sneak Major Success The best of 2"


def test_more_verdicts_take_no_more_queries(d100):
    def queries():
        group(d100, "half", MAJOR, FAILED)
        client = client_of(d100.player)
        with CaptureQueriesContext(connection) as made:
            client.get(d100.url("table"))
        return len(made)

    assert queries() == queries() == queries()


def test_an_archive_whose_verdict_counts_free_dice_is_refused(d100):
    group(d100, "best", MAJOR, FAILED)
    roll_free(actor=d100.gm, dice="d6")
    lines = lines_of(exported(d100.gm))
    first, *_, free = (line for line in lines if line.get("type") == "roll")
    free["request"] = first["request"]
    with pytest.raises(ArchiveError, match="not a test of its own"):
        imported(d100.gm.user, packed(lines))
