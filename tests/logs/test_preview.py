"""The preview, its choices, and all that can change while it is open."""

from datetime import timedelta

import pytest
import time_machine
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.actions.tasks import tasks_tidy
from accounts.models import Task, TaskPiece
from accounts.tasks.running import run_short_tasks
from bridges.actions.log_uploads import log_upload_import
from bridges.logs.storing.matches import Match
from bridges.logs.storing.stretches import PAST_SESSIONS
from bridges.logs.uploads import forms
from campaigns.actions.characters import character_create, character_delete
from campaigns.actions.sessions import session_start
from campaigns.models import Campaign, Member, Role
from scenes.models.batches import BATCH_SPEAKERS
from tests.logs.uploading import (
    address,
    confirm,
    counts,
    evenings,
    field_of,
    line,
    upload,
    values,
)
from tests.support.cast import client_of
from tests.support.html import soup, text


def matches(cast):
    speakers = cast.campaign.batches.get().speakers.all()
    return {each.name: each.character or each.member for each in speakers}


def weeks_with_a_session(cast):
    return [each.started_at.day for each in cast.campaign.sessions.order_by("started_at")]


def test_the_preview_shows_what_would_come_in_and_stores_none_of_it(d100):
    shown = upload(d100, evenings(2) + b"{broken\n")
    assert counts(shown) == {
        "Messages": 13,
        "New": 13,
        "Already here": 0,
        "For GMs only": 1,
        "Rolls": 0,
        "Unreadable": 1,
    }
    for words in "Line 14", "Sat 14 May 2022", "Sat 21 May 2022", "2 past sessions":
        assert words in text(shown)
    assert "Imported from Foundry VTT" in soup(shown).select_one(".cards .post").text
    assert values(shown)[field_of(shown, "Vex")] == str(d100.vex.id)
    assert (d100.campaign.posts.count(), d100.campaign.sessions.count()) == (0, 0)


def test_a_logs_words_stay_text(d100):
    shown = upload(d100, line(0, "<img src=x>", "&lt;img src=y&gt;"), "<img src=z>.db")
    assert not soup(shown).select("main img")
    assert all(f"<img src={each}>" in text(shown) for each in "xyz")


def test_the_import_follows_the_choices_and_ends_at_its_batch(d100):
    done = confirm(d100, upload(d100, evenings(3)), {"Hob": d100.player.id}, sessions=[0, 2])
    assert "Imported 19 messages and 2 past sessions." in text(done)
    batch = d100.campaign.batches.get()
    assert soup(done).select_one("main a.primary")["href"] == batch.get_absolute_url()
    assert matches(d100) == {"Vex": d100.vex, "Hob": d100.player, "Rook": None}
    assert weeks_with_a_session(d100) == [14, 28]
    assert (Task.objects.get().findings, TaskPiece.objects.count()) == (None, 0)


@pytest.mark.parametrize(("choice", "days"), [({}, [14, 21]), ({"with_sessions": "none"}, [])])
def test_all_of_the_sessions_or_none(d100, choice, days):
    confirm(d100, upload(d100, evenings(2)), **choice)
    assert weeks_with_a_session(d100) == days


def test_sessions_are_renumbered_only_if_the_gm_asks(d100):
    session_start(actor=d100.gm)
    shown = upload(d100, evenings(2))
    assert "session 1 becomes session 3" in text(shown)
    assert values(shown)["with_sessions"] == "none"
    assert "Session 1 is now Session 3" in text(confirm(d100, shown, with_sessions="ticked"))


def test_a_second_file_offers_only_what_is_new(d100):
    confirm(d100, upload(d100, evenings(1)))
    same = upload(d100, evenings(1))
    assert (soup(same).h1.text, soup(same).select("main .primary")) == ("Nothing new", [])
    longer = upload(d100, evenings(1) + line(0, "Wren", week=1))
    assert (counts(longer)["New"], counts(longer)["Already here"]) == (1, 7)
    assert [each.text for each in soup(longer).select(".log-speakers b")] == ["Wren"]


def test_a_file_may_only_make_a_message_private(d100):
    confirm(d100, upload(d100, line(0, "Hob")))
    shown = upload(d100, line(0, "Hob", whisper=["gm"]))
    assert soup(shown).select_one("main .primary").text == "Make it private"
    assert "is now private" in text(confirm(d100, shown))
    assert d100.campaign.posts.get().is_whisper


def test_a_crowd_shares_one_list_of_names(d100, monkeypatch):
    monkeypatch.setattr(forms, "MOST_OPTIONS", 1)
    twins = [character_create(actor=d100.gm, name="Wren", is_npc=True) for _ in range(2)]
    shown = upload(d100, evenings(1))
    assert (soup(shown).select("main select"), values(shown)["speaker_0"]) == ([], "Vex")
    assert soup(shown).select_one("datalist [value='Wren (2 of 2)']")
    typed = {"Vex": " wren  (2 OF 2)", "Hob": d100.player.name, "Rook": "Nobody"}
    refused = confirm(d100, shown, typed)
    assert values(refused)[field_of(shown, "Rook")] == "Nobody"
    confirm(d100, refused, {"Rook": ""})
    assert matches(d100) == {"Vex": twins[1], "Hob": d100.player, "Rook": None}


def test_more_speakers_cost_no_more_queries_and_fit_in_a_form(d100):
    def queries(speakers):
        page = address(upload(d100, b"".join(line(n, f"Guard {n}") for n in range(speakers))))
        gm = client_of(d100.gm)
        with CaptureQueriesContext(connection) as made:
            assert len(soup(gm.get(page)).select(".log-speakers li")) == speakers
        return len(made)

    assert queries(10) == queries(200)
    assert BATCH_SPEAKERS + PAST_SESSIONS + 10 < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS


def test_quiet_speakers_are_folded_away_unless_they_are_matched(d100, monkeypatch):
    monkeypatch.setattr(forms, "OPEN_SPEAKERS", 1)
    shown = upload(d100, b"".join(map(line, range(4), ["Hob", "Hob", "Rook", "Vex"])))
    assert text(shown, "details .log-speakers b") == "Rook"
    confirm(d100, shown, {"Rook": d100.zoe.id})
    assert matches(d100) == {"Hob": None, "Rook": d100.zoe, "Vex": d100.vex}


def test_a_deleted_character_is_refused_and_the_other_choices_are_kept(d100):
    wren = character_create(actor=d100.gm, name="Wren", is_npc=True)
    shown = upload(d100, evenings(2))
    character_delete(actor=d100.gm, character_id=wren.id)
    refused = confirm(d100, shown, {"Hob": wren.id, "Rook": d100.zoe.id}, sessions=[1])
    assert (refused.status_code, "Choose again for Hob" in text(refused)) == (400, True)
    confirm(d100, refused)
    assert matches(d100) == {"Vex": d100.vex, "Hob": None, "Rook": d100.zoe}
    assert weeks_with_a_session(d100) == [21]


def test_a_character_deleted_while_the_import_waits_sends_it_back_to_its_preview(d100):
    wren = character_create(actor=d100.gm, name="Wren", is_npc=True)
    page, task = address(upload(d100, evenings(2))), Task.objects.get()
    chosen = {"Hob": Match(wren.id), "Rook": Match(d100.zoe.id)}
    log_upload_import(actor=d100.gm, task_id=task.id, speakers=chosen)
    character_delete(actor=d100.gm, character_id=wren.id)
    run_short_tasks()
    again = client_of(d100.gm).get(task.get_absolute_url(), follow=True)
    assert (address(again), "nothing has come in yet" in text(again)) == (page, True)
    assert "Imported 13 messages." in text(confirm(d100, again))
    assert matches(d100) == {"Vex": None, "Hob": None, "Rook": d100.zoe}


def test_back_and_a_second_tab_import_nothing_more(d100):
    shown = upload(d100, evenings(1))
    done = confirm(d100, shown)
    assert address(client_of(d100.gm).get(address(shown), follow=True)) == address(done)
    second = confirm(d100, shown, {"Hob": d100.zoe.id})
    assert "had already been started" in text(second)
    assert (d100.campaign.posts.count(), matches(d100)["Hob"]) == (7, None)


def left_for_a_day(cast):
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        tasks_tidy()


@pytest.mark.parametrize("lose", [left_for_a_day, lambda cast: upload(cast, evenings(2))])
def test_a_preview_that_no_longer_waits_says_so(d100, lose):
    shown = upload(d100, evenings(1))
    lose(d100)
    answer = confirm(d100, shown)
    assert (address(answer), "send the file again" in text(answer)) == (
        d100.url("imported_logs"),
        True,
    )
    assert not d100.campaign.posts.exists()


CHANGES = [
    (lambda: Member.objects.update(role=Role.PLAYER), 403, "Only a GM"),
    (lambda: Campaign.objects.update(archived_at=timezone.now()), 403, "archived"),
    (lambda: Campaign.objects.update(deleted_at=timezone.now()), 404, "no longer here"),
]


@pytest.mark.parametrize(("change", "status", "cause"), CHANGES)
def test_the_preview_and_its_import_need_a_gm_of_an_open_campaign(d100, change, status, cause):
    shown, task = upload(d100, evenings(1)), Task.objects.get()
    log_upload_import(actor=d100.gm, task_id=task.id)
    change()
    assert client_of(d100.gm).get(address(shown)).status_code == status
    run_short_tasks()
    task.refresh_from_db()
    assert (task.state, cause in task.message, d100.campaign.posts.count()) == ("failed", True, 0)


def test_an_import_that_a_crash_cut_off_starts_again_with_its_choices(d100):
    upload(d100, evenings(1))
    chosen = {"Hob": Match(d100.zoe.id)}
    log_upload_import(actor=d100.gm, task_id=Task.objects.get().id, speakers=chosen)
    Task.objects.update(state=Task.State.RUNNING, attempts=1)
    run_short_tasks()
    assert (d100.campaign.posts.count(), matches(d100)["Hob"]) == (7, d100.zoe)
