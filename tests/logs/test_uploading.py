"""The page of imported logs, and what becomes of a file that is sent to it."""

from io import BytesIO
from operator import attrgetter
from pathlib import Path

import pytest

from accounts.models import Task
from accounts.tasks import uploads
from accounts.tasks.running import run_long_tasks
from bridges.actions import log_uploads
from bridges.logs import refusals
from bridges.logs.reading import read_log
from bridges.logs.uploads.kept import kept_log
from campaigns.models import Campaign
from tests.logs.support import batch_of, told
from tests.logs.uploading import address, confirm, counts, evenings, upload
from tests.support.cast import client_of
from tests.support.html import soup, text
from tests.tasks.conftest import idle_runner  # noqa: F401

SAMPLES = Path(__file__).parent / "samples"


def links(member, url):
    return {each["href"] for each in soup(client_of(member).get(url)).select("main a[href]")}


@pytest.mark.parametrize("page", ["campaign_settings", "sessions", "campaign_home"])
def test_only_a_gm_is_led_to_the_upload(d100, page):
    assert d100.url("imported_logs") in links(d100.gm, d100.url(page))
    assert d100.url("imported_logs") not in links(d100.player, d100.url(page))


def test_members_get_the_list_and_only_gms_the_upload(d100):
    page = d100.url("imported_logs")
    assert "No log has been imported" in text(client_of(d100.player).get(page))
    batch = batch_of(d100.gm)
    told(batch, "Hob", "Grain.")
    for member in d100.gm, d100.player:
        assert batch.get_absolute_url() in links(member, page)
        assert bool(soup(client_of(member).get(page)).select("[type=file]")) == member.is_gm
    assert upload(d100, evenings(1), sender=d100.player).status_code == 403


def test_a_log_that_is_all_private_leaves_players_no_trace(d100):
    player, pages = client_of(d100.player), [d100.url("statistics"), d100.url("imported_logs")]
    before = [text(player.get(page)) for page in pages]
    batch = batch_of(d100.gm)
    told(batch, "Hob", "The miller lies.", private=True)
    assert [text(player.get(page)) for page in pages] == before
    told(batch, "Hob", "Grain.")
    assert pages[1] in links(d100.player, pages[0])
    assert "1 message and" in text(player.get(pages[1]))
    assert batch.file_name not in text(player.get(pages[1]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Dear diary", "This is not a chat log"),
        (b"PK\x03\x04", "This file is compressed"),
        (b"[5/14/2022, 8:00:03 PM] Hob\nGrain.\n" + b"-" * 27 + b"\n", "Foundry’s text export"),
        (b"", "LevelDB folder"),
    ],
)
def test_a_file_of_the_wrong_kind_is_refused_by_its_field(d100, content, cause):
    refused = upload(d100, content)
    assert cause in soup(refused).select_one("#id_file_error").text
    assert (refused.status_code, Task.objects.count()) == (400, 0)


def test_a_file_just_past_the_limit_is_refused(d100, monkeypatch):
    monkeypatch.setattr(refusals, "LOG_MEGABYTES", 1)
    refused = upload(d100, evenings(1).ljust(2**20 + 1, b"\n"))
    assert "A log is at most 1 MB" in soup(refused).select_one("#id_file_error").text


def test_what_only_reading_a_small_file_tells_is_by_its_field_too(d100):
    deleted = b'{"$$deleted":true,"_id":"w000m00000000000"}\n'
    refused = upload(d100, evenings(1).splitlines(keepends=True)[0] + deleted)
    assert "no messages" in soup(refused).select_one("#id_file_error").text


def test_a_file_is_known_by_its_content(d100):
    saved = b"\xef\xbb\xbf" + evenings(1).replace(b"\n", b"\r\n\r\n")
    assert counts(upload(d100, saved, "NOTES.TXT"))["New"] == 7


def test_a_large_file_is_read_in_the_background(d100, idle_runner, monkeypatch):  # noqa: F811
    monkeypatch.setattr(log_uploads, "SHORT_MEGABYTES", 0)
    gm, waiting = client_of(d100.gm), upload(d100, evenings(1))
    assert soup(waiting).h1.text == "Reading messages.db"
    assert address(waiting) in links(d100.gm, d100.url("imported_logs"))
    run_long_tasks()
    assert gm.get(address(waiting), headers={"HX-Request": "true"})["HX-Refresh"]
    preview = gm.get(address(waiting), follow=True)
    assert address(preview) in links(d100.gm, d100.url("imported_logs"))
    assert soup(confirm(d100, preview)).h1.text == "Importing messages.db"
    assert not d100.campaign.posts.exists()
    run_long_tasks()
    assert "Imported 7 messages" in text(gm.get(address(waiting)))


def test_a_cancelled_import_keeps_nothing(d100, idle_runner, monkeypatch):  # noqa: F811
    monkeypatch.setattr(log_uploads, "SHORT_MEGABYTES", 0)
    gm, page = client_of(d100.gm), address(upload(d100, evenings(1)))
    run_long_tasks()
    running = confirm(d100, gm.get(page, follow=True))
    gm.post(soup(running).select_one("main form[action]")["action"])
    run_long_tasks()
    assert (Task.objects.get().state, d100.campaign.posts.count()) == ("cancelled", 0)
    assert d100.url("imported_logs") in links(d100.gm, page)


@pytest.mark.parametrize("name", sorted(each.name for each in SAMPLES.glob("*-*")))
def test_what_waits_at_the_preview_is_what_was_read(d100, monkeypatch, name):
    monkeypatch.setattr(uploads, "PIECE_BYTES", 500)
    content = (SAMPLES / name).read_bytes() + b"{broken\n"
    upload(d100, content)
    waiting = kept_log(uploads.upload_of(Task.objects.get()))
    with read_log(BytesIO(content)) as log:
        assert list(waiting) == list(waiting) == list(log)
        for each in len, attrgetter("tool", "key", "unreadable_count"):
            assert each(waiting) == each(log)
        assert list(map(str, waiting.unreadable)) == list(map(str, log.unreadable))


def test_a_double_click_uploads_once(d100):
    first, second = (upload(d100, evenings(1), once="same") for _ in range(2))
    assert (address(first), Task.objects.count()) == (address(second), 1)


def test_an_archived_campaign_takes_no_log(d100):
    Campaign.objects.update(archived_at=d100.campaign.clock)
    assert not soup(client_of(d100.gm).get(d100.url("imported_logs"))).select("[type=file]")
    refused = upload(d100, evenings(1))
    assert (refused.status_code, "archived" in text(refused)) == (403, True)
