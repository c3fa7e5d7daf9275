"""A result is a stored roll."""

import pytest
from django.core.exceptions import ValidationError

from bridges.discord.cards import roll_card
from campaigns.actions.sessions import session_start
from rollbook.archive.format import ArchiveError
from rolls.access.roll_view import see
from rolls.actions.corrections import roll_correct
from rolls.actions.overruling import roll_reroll
from rolls.actions.rolling import roll_repeat
from rolls.models import Roll
from rolls.pipeline.verifying import checked_rolls, problems_of
from rolls.specs import Correction, SideCorrection
from scenes.actions.tables import table_delete, table_update
from scenes.models import RandomTable
from tests.api.calls import Caller
from tests.archive.support import content_of, exported, first, imported, lines_of, packed, pages_of
from tests.scenes.tables.support import make, road, rolled
from tests.secrecy.evening import _raw
from tests.support.cast import client_of
from tests.support.html import text
from tests.support.rolling import drawing

GOBLINS = (4, 4, 3, 3, 5, 2)
RESULT = "3 goblins with 70 gold"


def all_verify():
    return [problems for _, problems in checked_rolls() if problems] == []


def test_the_roll_has_the_row_and_every_die(any_game):
    table = road(any_game)

    with drawing(*GOBLINS):
        roll = Caller(any_game.gm)("POST", f"tables/{table.id}/roll/", status=201)

    (side,) = roll["sides"]
    assert (roll["title"], roll["text"], roll["amount"]) == ("Road", RESULT, None)
    assert (side["dice"], side["total"], side["working"]) == (list(GOBLINS), 8, "2d6 = 8")
    assert [die["die"] for die in side["thrown"]] == ["d6", "d6", "d4", "d3", "d6", "d6"]
    assert all_verify()
    assert RESULT in text(client_of(any_game.player).get(roll["page"]), ".card")
    client = client_of(any_game.gm)
    for page in pages_of(any_game.campaign):
        assert client.get(page).status_code == 200, page


@pytest.mark.parametrize(
    ("dice", "modifier", "row", "working"),
    [((1, 1), -5, "Rain", "2d6 − 5 = −3"), ((3, 3), 40, "A dragon", "2d6 + 40 = 46")],
)
def test_a_total_past_either_end_takes_the_last_row_there(d100, dice, modifier, row, working):
    seen = see(rolled(d100.gm, road(d100), *dice, modifier=modifier), d100.player)

    assert (seen.text, seen.sides[0].working) == (row, working)


def test_it_reads_the_same_after_the_table_changes_and_goes(d100):
    gm, table = Caller(d100.gm), road(d100)
    path = f"rolls/{rolled(d100.gm, table, *GOBLINS).id}/"
    before = gm("GET", path)

    table_update(actor=d100.gm, table_id=table.id, name="Lane", text="Nothing")
    table_delete(actor=d100.gm, table_id=table.id)

    assert gm("GET", path) == before
    assert all_verify()
    assert "no longer here" in gm("POST", f"{path}repeat/", status=400)["errors"][0]["message"]


def test_a_retry_with_the_same_key_is_the_same_roll(d100):
    gm, path = Caller(d100.gm), f"tables/{road(d100).id}/roll/"

    once, again = (gm("POST", path, status=201, Idempotency_Key="k") for _ in range(2))

    assert once == again
    assert Roll.objects.count() == 1


def test_verify_finds_dice_that_lead_to_another_row(d100):
    roll = rolled(d100.gm, road(d100), *GOBLINS)
    roll.side_list[0].dice[2] = 4

    assert "1d4 came to 4, and not to 3" in problems_of(roll)[0]


def test_it_is_in_the_history_the_downloads_discord_and_the_fairness_of_the_dice(d100):
    session, player, client = session_start(actor=d100.gm), Caller(d100.player), client_of(d100.gm)
    roll = rolled(d100.gm, road(d100), *GOBLINS)

    for query in ("q=goblins", "q=road", "kind=table"):
        assert [each["text"] for each in player.results(f"rolls/?{query}")] == [RESULT]
    assert player.results("rolls/?free=false") == []
    assert RESULT.encode() in _raw(client.get(d100.url("session_record_md", session.id)))
    assert RESULT.encode() in _raw(client.get(d100.url("history") + "export.csv"))
    assert RESULT in roll_card(see(roll, d100.spectator), "").text
    counted = {each["faces"]: each["counts"] for each in player.results("statistics/dice/")}
    assert counted == {6: [0, 1, 0, 2, 1, 0], 4: [0, 0, 1, 0], 3: [0, 0, 1]}


def test_a_player_who_rolls_blind_cannot_find_the_row(d100):
    roll = rolled(d100.player, road(d100, is_shared=True), *GOBLINS, audience="blind")

    assert (see(roll, d100.player).text, see(roll, d100.gm).text) == ("", RESULT)
    assert Caller(d100.player).results("rolls/?q=goblins") == []


def test_an_inner_table_is_named_on_the_card_only_if_it_is_shared(d100):
    def labels():
        seen = see(rolled(d100.gm, table, *GOBLINS), d100.player)
        return {die.label for die in seen.sides[0].shown_dice}

    table = road(d100)
    assert labels() == {""}
    RandomTable.objects.update(is_shared=True)
    assert labels() == {"", "Loot"}


def test_again_and_a_reroll_use_the_table_as_it_is_now(d100):
    table = make(d100, "Sky", "Rain\nSun", is_shared=True)
    roll = rolled(d100.player, table, 1, modifier=1, audience="private")
    table_update(actor=d100.gm, table_id=table.id, name="Air", text="Fog\nHail\nSnow")

    with drawing(1, 2):
        (again,) = roll_repeat(actor=d100.player, roll_id=roll.id)
        (reroll,) = roll_reroll(actor=d100.gm, roll_id=roll.id)

    again, reroll = see(again, d100.player), see(reroll, d100.player)
    assert (again.title, again.text, again.audience) == ("Air", "Hail", "private")
    assert (reroll.text, reroll.sides[0].working) == ("Snow", "d3 + 1 = 3")
    assert reroll.replaces_id == roll.id
    assert Roll.objects.get(id=roll.id).voided
    assert all_verify()

    table_update(actor=d100.gm, table_id=table.id, is_shared=False)
    with pytest.raises(ValidationError, match="no longer here"):
        roll_repeat(actor=d100.player, roll_id=roll.id)
    with pytest.raises(ValidationError, match="draws the dice"):
        roll_reroll(actor=d100.gm, roll_id=reroll.id, dice=[1])


def test_only_its_label_is_corrected(d100):
    roll = rolled(d100.gm, road(d100), *GOBLINS, modifier=1)
    fields = {"actor": d100.gm, "roll_id": roll.id}

    roll_correct(correction=Correction(label="Day two"), **fields)
    with pytest.raises(ValidationError, match="Only its label"):
        roll_correct(correction=Correction(sides={0: SideCorrection(modifiers=[])}), **fields)

    page = text(client_of(d100.gm).get(roll.get_absolute_url()))
    assert all(words in page for words in ("Day two", RESULT, "Allow a reroll"))
    assert "Physical dice" not in page
    assert all_verify()


def test_tables_and_their_results_move_with_the_campaign(two_d10):
    cast, outer = two_d10, make(two_d10, "Outer", "x")
    road(cast)
    table_update(actor=cast.gm, table_id=outer.id, text="[[Road]]!")
    rolled(cast.gm, outer, 1, *GOBLINS)
    make(cast, "Inner", "é" * 999)
    longest = make(cast, "Long", "[[Inner]]" * 99)
    rolled(cast.gm, longest, *[1] * 100)
    archive = exported(cast.gm)

    gm = imported(cast.gm.user, archive)

    assert content_of(lines_of(exported(gm))) == content_of(lines_of(archive))
    with drawing(1, 4, 4, 2, 1):
        (reroll,) = roll_reroll(actor=gm, roll_id=gm.campaign.rolls.get(label="Outer").id)
    assert see(reroll, gm).text == "2 goblins with Rope!"
    assert all_verify()


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ({"text": "[[OWN]]"}, "circle"),
        ({"text": "[[00000000-0000-4000-8000-000000000000]]"}, "does not exist"),
        ({"text": "[[Loot]]"}, "its id"),
        ({"high": 2}, "overlap"),
        ({"low": 2}, "backward"),
    ],
)
def test_an_archive_with_a_table_that_cannot_be_rolled_is_refused(d100, row, named):
    table = make(d100, "Sky", "1. Rain\n2. Sun")
    lines = lines_of(exported(d100.gm))
    stored = first(lines, "random_table")["rows"][0]
    stored |= row
    stored["text"] = stored["text"].replace("OWN", str(table.id))

    with pytest.raises(ArchiveError, match=named):
        imported(d100.gm.user, packed(lines))
