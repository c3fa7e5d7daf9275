import io

import pytest
from django.db import DatabaseError, transaction

from bridges.actions.logs import log_delete
from campaigns.actions.notes import note_write, page_create
from campaigns.actions.sessions import session_end, session_start
from rollbook.archive.exporting import campaign_export
from rollbook.archive.importing import campaign_import
from rolls.actions.moving import rolls_move
from rolls.models import Amendment
from rolls.pipeline.verifying import checked_rolls
from tests.logs.files import DAY, EVENING, MINUTE, WEEK, evening, imported, said
from tests.support.cast import client_of
from tests.support.html import soup
from tests.support.rolling import roll, side


def weeks(*numbers):
    return [each for n in numbers for each in evening(EVENING + n * WEEK)]


def played(cast, title=""):
    session = session_start(actor=cast.gm, title=title)
    return session_end(actor=cast.gm, session_id=session.id)


def numbers(cast):
    return list(cast.campaign.sessions.order_by("started_at").values_list("number", flat=True))


def page(cast, title, body):
    return page_create(actor=cast.gm, title=title, body=body)


def leads_to(cast, note):
    text = client_of(cast.player).get(note.get_absolute_url()).text
    return {each for each in cast.campaign.sessions.all() if each.get_absolute_url() in text}


def test_accepted_sessions_are_ended_ones_with_their_posts(d100):
    others = [said(at=EVENING - MINUTE, private=True), said("Astray.", EVENING + DAY)]
    done = imported(d100, weeks(0, 1, 2) + others, sessions=[EVENING, EVENING + 2 * WEEK])
    assert done.message == "Imported 32 messages and 2 past sessions."
    first, second = d100.campaign.sessions.order_by("number")
    assert (first.number, first.started_at, first.ended_at) == (1, EVENING, EVENING + 9 * MINUTE)
    assert (first.posts.count(), second.posts.count()) == (11, 10)
    assert "Line 9." in client_of(d100.player).get(d100.url("session_record", first.id)).text
    assert leads_to(d100, page(d100, "Recap", "[[Session 2]]")) == {second}
    assert played(d100).number == 3


def test_without_a_yes_there_are_no_sessions(d100):
    imported(d100, weeks(0))
    assert not d100.campaign.sessions.exists()


def test_earlier_sessions_move_the_others_up_and_links_follow(d100):
    own = played(d100, "The ferry")
    before = page(d100, "Before", "[[Session 1]] and [[Session 1: The ferry]]")
    done = imported(d100, weeks(0, 2), sessions=True)
    assert done.message.endswith("Session 1 is now Session 3.")
    between = imported(d100, weeks(1), sessions=True)
    assert between.renumbered == {2: 3, 3: 4}
    assert numbers(d100) == [1, 2, 3, 4]
    after = page(d100, "After", "[[Session 4]]")
    assert leads_to(d100, before) == leads_to(d100, after) == {own}
    now = page(d100, "Now", "[[Session 2]]")
    second = d100.campaign.sessions.get(number=2)
    assert leads_to(d100, now) == {second}

    log_delete(actor=d100.gm, batch_id=done.batch.id)
    assert numbers(d100) == [1, 2]
    assert leads_to(d100, now) == {second}
    assert leads_to(d100, before) == leads_to(d100, after) == {own}


def test_amended_rolls_still_verify_and_move_house_after_renumbering(d100):
    first, second = played(d100), played(d100)
    made = roll(d100.gm, side(d100.vex))
    for session in first, second:
        rolls_move(actor=d100.gm, roll_ids=[made.id], session_id=session.id)

    def history():
        assert [problems for _, problems in checked_rolls() if problems] == []
        amendments = made.amendments.order_by("number")
        return [(each.before["session"], each.after["session"]) for each in amendments]

    batch = imported(d100, weeks(0), sessions=True).batch
    assert history() == [(None, 2), (2, 3)]
    campaign_export(viewer=d100.gm, file=(archive := io.BytesIO()))
    assert campaign_import(user=d100.gm.user, file=archive).campaign.sessions.count() == 3
    log_delete(actor=d100.gm, batch_id=batch.id)
    assert history() == [(None, 1), (1, 2)]


def test_renumbering_leaves_other_campaigns_alone_and_the_record_guarded(d100, two_d10):
    for cast in d100, two_d10:
        session = played(cast)
        made = roll(cast.gm, side(cast.vex))
        rolls_move(actor=cast.gm, roll_ids=[made.id], session_id=session.id)
    imported(d100, weeks(0), sessions=True)
    sessions = Amendment.objects.values_list("roll__campaign", "after__session")
    assert dict(sessions) == {d100.campaign.id: 2, two_d10.campaign.id: 1}
    with pytest.raises(DatabaseError, match="Cannot update"), transaction.atomic():
        Amendment.objects.update(reason="Forged")


def test_links_to_a_renumbered_session_move_house(d100):
    played(d100, "The ferry")
    page(d100, "Before", "[[Session 1]]")
    imported(d100, weeks(0), sessions=True)
    page(d100, "After", "[[Session 1]]")
    campaign_export(viewer=d100.gm, file=(archive := io.BytesIO()))
    gm = campaign_import(user=d100.gm.user, file=archive)
    for title, number in ("Before", 2), ("After", 1):
        note = gm.campaign.notes.get(title=title)
        link = soup(client_of(gm).get(note.get_absolute_url())).select_one("main .prose a")
        assert link["href"] == gm.campaign.sessions.get(number=number).get_absolute_url()


def test_a_live_session_stays_the_last_and_its_table_hears_its_number(d100):
    live = session_start(actor=d100.gm)
    imported(d100, weeks(0), sessions=True)
    assert d100.campaign.live_session == live
    assert d100.campaign.live_session.number == 2
    assert d100.campaign.events.latest("id").kind == "session"


def test_the_rest_of_an_evening_joins_its_session(d100):
    records = evening(count=20)
    first = imported(d100, records[:10], sessions=True).batch
    second = imported(d100, records, sessions=True).batch
    session = d100.campaign.sessions.get()
    assert (session.posts.count(), session.ended_at) == (20, EVENING + 19 * MINUTE)
    log_delete(actor=d100.gm, batch_id=first.id)
    assert session.posts.count() == 10
    log_delete(actor=d100.gm, batch_id=second.id)
    assert not d100.campaign.sessions.exists()


def test_a_session_takes_in_what_an_earlier_batch_had_of_it(d100):
    records = evening()
    imported(d100, records[:2], sessions=True)
    imported(d100, records, sessions=True)
    assert d100.campaign.sessions.get().posts.count() == 10


def test_a_session_that_was_played_here_keeps_its_hours_and_outlasts_the_batch(d100):
    hours = {"started_at": EVENING + MINUTE, "ended_at": EVENING + 2 * MINUTE}
    own = d100.campaign.sessions.create(number=1, **hours)
    batch = imported(d100, evening(), sessions=True).batch
    assert own.posts.count() == 10
    log_delete(actor=d100.gm, batch_id=batch.id)
    assert d100.campaign.sessions.get(**hours) == own


@pytest.mark.parametrize("held", ["a note", "a roll", "a roll's past", "a title", "a link"])
def test_a_session_that_holds_something_else_stays(d100, held):
    batch = imported(d100, weeks(0, 1, 2), sessions=True).batch
    kept = d100.campaign.sessions.get(number=2)
    if held == "a note":
        note_write(actor=d100.gm, session_id=kept.id, body="What a night.")
    elif held == "a link":
        page(d100, "Recap", "[[Session 2]]")
    elif held == "a title":
        d100.campaign.sessions.filter(id=kept.id).update(title="The ferry")
    else:
        made = roll(d100.gm, side(d100.vex))
        for session_id in [kept.id] if held == "a roll" else [kept.id, None]:
            rolls_move(actor=d100.gm, roll_ids=[made.id], session_id=session_id)
    log_delete(actor=d100.gm, batch_id=batch.id)
    assert list(d100.campaign.sessions.values_list("id", "number")) == [(kept.id, 1)]
