import io
from unittest import mock

import httpx
import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection
from django.urls import reverse

from campaigns.actions.sessions import session_start
from campaigns.models import Role
from rolls.access.rolls import visible_rolls
from rolls.actions.luck import luck_spend
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_reroll, roll_rule
from rolls.history.exports import CSV, JSON_LINES, rolls_download
from tests.review.helpers import ids, xlsx_rows
from tests.support.cast import client_of, make_cast
from tests.support.downloads import body, csv_rows, json_lines
from tests.support.html import soup
from tests.support.rolling import roll, side

READERS = {"xlsx": xlsx_rows, "csv": csv_rows, "jsonl": json_lines}


@pytest.fixture
def small_batches():
    with mock.patch("rolls.history.exports.streaming.BATCH_SIZE", 2):
        yield


def test_the_csv_opens_correctly_in_a_spreadsheet(d100):
    made = roll(d100.other_player, side(d100.zoe, skill="sneak", dice=[100]), label="=1+1")
    roll_rule(actor=d100.gm, roll_id=made.id, outcome="narrow_success", reason='Fair, "just"')
    client = client_of(d100.player)

    (row,) = csv_rows(client.get(d100.url("history_csv")))

    assert body(client.get(d100.url("history_csv"))).startswith(b"\xef\xbb\xbfid,time,")
    assert (row["label"], row["name"], row["hits"], row["target"]) == ("'=1+1", "Zoë", "-2", "85")
    assert row["working"] == "Agility 25 + Wits 20 + Sneak 40 = 85 · rolled 100 · −2 Hits"
    assert row["amendments"].endswith('Strong Failure → Narrow Success; Reason: Fair, "just"')


@pytest.mark.parametrize("text", ["=A1", "+1", "-1+1", "@SUM(A1)", "＝1"])
def test_no_text_in_any_column_becomes_a_formula(db, text):
    cast = make_cast("2d10", name=text)
    made = roll(cast.gm, side(text, (text, -3)), side(text, 2), label=text)
    cast.gm.name = text
    cast.gm.save()
    roll_note_add(actor=cast.gm, roll_id=made.id, text=text)

    (row,) = csv_rows(rolls_download(CSV, cast.gm, visible_rolls(cast.gm)))

    assert row["opponent_name"] == row["campaign"] == row["rolled_by"] == f"'{text}"
    assert not [cell for cell in row.values() if cell.startswith(text)]


def test_json_lines_hold_the_working_and_the_amendments(two_d10):
    made = roll(two_d10.player, side(two_d10.vex, dice=[4, 4]), label="=Shove")
    luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="bonus")
    roll(two_d10.player, side(two_d10.vex), label="Other")

    (line,) = json_lines(client_of(two_d10.gm).get(two_d10.url("history_jsonl"), {"q": "shove"}))

    assert (line["label"], line["outcome"], line["sides"][0]["total"]) == ("=Shove", "success", 14)
    assert line["sides"][0]["working"] == "4 + 4 + Strength 2 + Brawl 2 + Luck 2 = 14"
    assert [(a["kind"], a["outcome_before"]) for a in line["amendments"]] == [("luck", "fade")]


def test_times_are_in_the_viewers_zone(d100):
    made = roll(d100.player, side(d100.vex))
    d100.player.user.time_zone = "Asia/Tokyo"
    d100.player.user.save()

    (row,) = csv_rows(client_of(d100.player).get(d100.url("history_csv")))

    assert (row["time_zone"], int(row["time"][11:13])) == (
        "Asia/Tokyo",
        (made.created_at.hour + 9) % 24,
    )


def test_a_file_name_is_only_text(db):
    cast = make_cast("d100", name='../"Zoë";\\ <b>.exe')

    disposition = client_of(cast.gm).get(cast.url("history_csv"))["Content-Disposition"]

    assert disposition == "attachment; filename*=utf-8''zo%C3%AB-bexe-rolls.csv"


def test_a_sessions_file_is_named_for_it_however_long_the_campaigns_name(db):
    cast = make_cast("d100", name="a" * 100)
    session, client = session_start(actor=cast.gm), client_of(cast.gm)

    def ending(url, **query):
        return client.get(url, query)["Content-Disposition"].rpartition("aa")[2].rstrip('"')

    assert ending(cast.url("history_xlsx"), session=session.id) == "-session-1-rolls.xlsx"
    assert ending(cast.url("history_csv"), session="none") == "-between-sessions-rolls.csv"
    assert ending(cast.url("session_record_md", session.id)) == "-session-1.md"


def test_my_rolls_are_newest_first_across_campaigns(d100, small_batches):
    other = make_cast("2d10", name="Another")
    made = [roll(cast.player, side(cast.vex)) for cast in (d100, other, other, d100, other)]
    client = client_of(d100.player)

    for extension, read in READERS.items():
        rows = read(client.get(reverse(f"my_history_{extension}")))
        assert [row["id"] for row in rows] == ids(made[::-1])
        assert [row["campaign"] for row in rows[:2]] == ["Another", "The Long Dark"]


def test_a_reroll_is_linked_to_its_first_roll(d100):
    session, client = session_start(actor=d100.gm), client_of(d100.player)
    first = roll(d100.player, side(d100.vex))
    roll_reroll(actor=d100.gm, roll_id=first.id, reason="Cocked die")

    for extension, read in READERS.items():
        rows = read(client.get(d100.url(f"history_{extension}")))
        assert [row["replaces"] or None for row in rows] == [str(first.id), None]
    record = body(client.get(d100.url("session_record_md", session.id))).decode()
    assert record.count("Replaces the roll of") == 1


def test_the_csv_keeps_its_released_columns_in_their_places(d100):
    sides = "name,tested,dice,typed,total,target,hits,working"
    released = (
        "id,time,time_zone,campaign,session,scene,rolled_by,label,trick,against,difficulty,outcome,"
        f"success,margin,amount,{sides},opponent_{sides.replace(',', ',opponent_')},"
        "text,audience,voided,stars,notes,amendments"
    )

    file = body(client_of(d100.gm).get(d100.url("history_csv")))

    assert file.decode("utf-8-sig").startswith(released)


def test_the_xlsx_is_offered_first(d100):
    session = session_start(actor=d100.gm)
    roll(d100.player, side(d100.vex))

    for url in d100.url("history"), reverse("my_history"), d100.url("session_record", session.id):
        first = soup(client_of(d100.player).get(url)).select_one("[href*='export.']")
        assert "export.xlsx" in first["href"]


def test_a_bad_filter_downloads_nothing_and_shows_its_error(d100):
    response = client_of(d100.gm).get(d100.url("history_csv"), {"success": "maybe"}, follow=True)

    assert response.status_code == 400
    assert list(response.context_data["form"].errors) == ["success"]


def test_a_gm_demoted_during_a_download_gets_no_more_secrets(d100, small_batches):
    made = [roll(d100.gm, side(d100.guard), audience="gm") for _ in range(4)]
    response = rolls_download(JSON_LINES, d100.gm, visible_rolls(d100.gm))

    async def read():
        chunks = []
        async for chunk in response.streaming_content:
            chunks.append(chunk)
            await d100.campaign.members.filter(id=d100.gm.id).aupdate(role=Role.PLAYER)
        return b"".join(chunks).decode()

    text = async_to_sync(read)()
    assert [each in text for each in ids(made)] == [False, False, True, True]


def test_no_connection_is_held_between_batches(transactional_db, small_batches):
    cast = make_cast("d100")
    for _ in range(5):
        roll(cast.player, side(cast.vex))
    response = rolls_download(CSV, cast.gm, visible_rolls(cast.gm))
    held = sync_to_async(lambda: connection.connection is not None)

    async def watch():
        return [await held() async for _ in response.streaming_content]

    assert async_to_sync(watch)() == [False] * 3


def test_the_real_server_sends_every_batch_to_a_client_that_takes_gzip(site, small_batches):
    cast = make_cast("d100")
    made = [roll(cast.player, side(cast.vex)) for _ in range(4)]
    cookies = {name: cookie.value for name, cookie in client_of(cast.gm).cookies.items()}

    response = httpx.get(site + cast.url("history_csv"), cookies=cookies, trust_env=False)

    assert [line[:36] for line in io.StringIO(response.text)][1:] == ids(made[::-1])
