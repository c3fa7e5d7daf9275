"""The counts behind the figures in docs/performance.md. Times are for `make bench` alone."""

from unittest import mock
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Character
from rolls.actions.notes_and_stars import roll_note_add, roll_star
from rolls.actions.overruling import roll_reroll
from rolls.table.party import MOST_SEATS
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.support.rolling import OPTIONS, SKILL, roll, side


def counted(request):
    with CaptureQueriesContext(connection) as queries:
        response = request()
    assert response.status_code == 200
    # Inside a test's own transaction, savepoints stand in for BEGIN and COMMIT.
    return response, sum("SAVEPOINT" not in query["sql"] for query in queries)


def play(cast, rounds):
    for _ in range(rounds):
        made = roll(cast.player, side(cast.vex))
        roll_note_add(actor=cast.gm, roll_id=made.id, text="Well done")
        roll_star(actor=cast.other_player, roll_id=made.id, starred=True)
        roll(cast.gm, side(cast.vex), side(cast.guard), audience="outcome")
        for _ in range(2):
            (made,) = roll_reroll(actor=cast.gm, roll_id=made.id)


def test_a_roll_from_the_sheet_takes_at_most_ten_queries(cast):
    client, system = client_of(cast.player), cast.campaign.system
    fields = {"sides.0.character": cast.vex.id, "test": SKILL[system], "key": uuid4()}
    response, count = counted(
        lambda: client.post(
            cast.url("table_submit", "roll"),
            fields | OPTIONS.get(system, {}),
            headers={"HX-Request": "true"},
        )
    )
    assert f"roll-{cast.campaign.rolls.get().id}" in response.text
    assert count <= 10


@pytest.mark.parametrize("who", ["gm", "player"])
@pytest.mark.parametrize(
    ("page", "query"), [("table", {}), ("history", {}), ("table_stream", {"after": "", "once": 1})]
)
def test_more_cards_take_no_more_queries(cast, who, page, query):
    client = client_of(getattr(cast, who))
    play(cast, rounds=1)
    short, few = counted(lambda: client.get(cast.url(page), query))
    play(cast, rounds=4)
    long, many = counted(lambda: client.get(cast.url(page), query))
    assert long.text.count("<article") == 5 * short.text.count("<article") > 0
    assert many == few


@pytest.mark.parametrize("who", ["gm", "player"])
def test_the_table_reads_its_lists_once_and_only_one_sheet(d100, who):
    campaign, client = d100.campaign, client_of(getattr(d100, who))
    for number in range(MOST_SEATS):
        campaign.characters.create(name=f"Extra {number}")
        campaign.saved_tests.create(name=f"Test {number}", picks={"skill": "climb"})
    with (
        mock.patch.object(Character, "from_db", wraps=Character.from_db) as sheets_read,
        CaptureQueriesContext(connection) as queries,
    ):
        response = client.get(d100.url("table"))
    assert sheets_read.call_count == 1
    assert sum('FROM "campaigns_savedtest"' in query["sql"] for query in queries) == 1
    assert len(soup(response).select(".seats li")) == MOST_SEATS + 1
    assert text(response, ".seats a").endswith("Vex Zoë And 2 more")
