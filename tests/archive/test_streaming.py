import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.test.utils import CaptureQueriesContext

from rollbook.archive import exporting, loading
from rollbook.archive.spooling import spooled
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_void
from rolls.archive import roll_records
from tests.archive.support import content_of, exported, fill, imported, lines_of
from tests.support.rolling import roll, side


def test_a_roll_made_during_an_export_is_not_in_it(transactional_db, d100, monkeypatch):
    def roll_elsewhere():
        roll(d100.player, side(d100.vex), label="During")
        connection.close()

    def line_of(record, write=exporting.line_of):
        if record.get("type") == "campaign":
            with ThreadPoolExecutor() as pool:
                pool.submit(roll_elsewhere).result()
        return write(record)

    roll(d100.player, side(d100.vex), label="Before")
    monkeypatch.setattr(exporting, "line_of", line_of)
    lines = lines_of(exported(d100.gm))
    assert [line["label"] for line in lines if line.get("type") == "roll"] == ["Before"]
    assert d100.campaign.rolls.count() == 2


def test_an_import_in_many_batches_is_the_same(two_d10, monkeypatch):
    archive = exported(fill(two_d10).gm)
    monkeypatch.setattr(loading, "BATCH_BYTES", 0)
    monkeypatch.setattr(roll_records, "SESSIONS_HELD", 0)
    again = exported(imported(two_d10.gm.user, archive))
    assert content_of(lines_of(again)) == content_of(lines_of(archive))


def test_more_rolls_take_no_more_queries(two_d10):
    def queries():
        made = roll(gm, side(two_d10.vex))
        roll_note_add(actor=gm, roll_id=made.id, text="Close")
        roll_void(actor=gm, roll_id=made.id, reason="Cocked")
        with CaptureQueriesContext(connection) as captured:
            imported(gm.user, exported(gm))
        return len(captured)

    gm = fill(two_d10).gm
    assert queries() == queries()


def test_sending_starts_before_the_end_and_leaving_stops_the_writer():
    reader_left, refused = threading.Event(), []

    def write(file):
        file.write(b"first")
        reader_left.wait(30)
        refused.append(file.closed)
        file.write(b"second")

    async def read_a_little():
        chunks = spooled(write)
        chunk = await anext(chunks)
        await chunks.aclose()
        reader_left.set()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return chunk

    with ThreadPoolExecutor() as pool:  # A browser test may have left a loop in this thread.
        assert pool.submit(asyncio.run, read_a_little()).result() == b"first"
    assert refused == [True]


def test_a_gm_downloads_and_imports_in_a_browser(open_page, two_d10):
    page = open_page(fill(two_d10).gm, two_d10.url("campaign_settings"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the whole campaign").click()
    assert download.value.suggested_filename.startswith("the-long-dark-")

    page.goto("/import/")
    page.get_by_label("Campaign archive").set_input_files(download.value.path())
    page.get_by_role("button", name="Import").click()
    page.get_by_text("invite each player").wait_for()
    copy = two_d10.gm.user.members.exclude(id=two_d10.gm.id).get().campaign
    assert copy.rolls.count() == two_d10.campaign.rolls.count()
