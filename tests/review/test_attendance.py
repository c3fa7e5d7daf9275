from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns.actions.attendance import session_set_attendance
from campaigns.actions.members import member_leave
from campaigns.actions.merging import member_merge
from campaigns.actions.plans import session_plan, session_reply
from campaigns.actions.sessions import session_end, session_start, session_undo_start
from rolls.history.participants import attendance, likely_attendees
from scenes.actions.posts import post_write
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import account, client_of, join
from tests.support.html import filled, text
from tests.support.rolling import roll, side


@pytest.fixture
def plan(d100):
    return session_plan(actor=d100.gm, planned_for=timezone.now() + timedelta(hours=1))[0]


@pytest.fixture
def session(d100):
    return session_start(actor=d100.gm)


def record(cast, session, *members):
    ids = [member.id for member in members]
    return session_set_attendance(actor=cast.gm, session_id=session.id, members=ids)


def offered(cast, session):
    cast.gm.campaign.refresh_from_db()
    return set(likely_attendees(cast.gm, session))


def test_those_who_rolled_posted_or_said_yes_are_offered(d100, plan):
    keen, unsure = (join(d100.campaign, name, "player") for name in ("keen", "unsure"))
    for member, answer in (keen, "yes"), (unsure, "maybe"), (d100.spectator, "yes"):
        session_reply(actor=member, session_id=plan.id, answer=answer)
    session = session_start(actor=d100.gm, session_id=plan.id)
    roll(d100.player, side(d100.vex))
    post_write(actor=d100.other_player, text="Sorry, I am late")
    assert offered(d100, session) == {d100.gm.id, keen.id, d100.player.id, d100.other_player.id}


def test_no_secret_roll_or_whisper_shows_in_the_offer_or_the_record(d100, session):
    roll(d100.player, side(d100.vex), audience="private")
    post_write(actor=d100.other_player, text="Psst", to=[d100.gm.id])
    assert offered(d100, session) == {d100.gm.id}
    session = record(d100, session, d100.player)
    assert attendance(d100.spectator, session) == ([("player", [])], [])


def test_who_played_follows_the_record(d100, session):
    roll(d100.player, side(d100.vex))
    roll(d100.gm, side(d100.zoe))
    session_end(actor=d100.gm, session_id=session.id)
    session = record(d100, session, d100.gm, d100.other_player)
    member_leave(actor=d100.other_player)
    assert attendance(d100.gm, session) == ([("gm", []), ("other", ["Zoë"])], [])
    reader = client_of(d100.spectator)
    assert text(reader.get(d100.url("session_record", session.id)), "#people") == "gm other as Zoë"
    assert text(reader.get(session.get_absolute_url()), "#attendance p") == "gm, other"
    session = record(d100, session)
    assert attendance(d100.gm, session) == ([("gm", []), ("player", ["Vex"])], ["Zoë"])


def test_the_offer_is_saved_as_it_was_shown_and_two_corrections_are_both_kept(d100, session):
    gm, url = client_of(d100.gm), d100.url("session_attendance", session.id)
    form = filled(gm.get(url))
    roll(d100.other_player, side(d100.zoe))
    gm.post(url, form)
    session.refresh_from_db()
    assert session.attended == [d100.gm.id]
    form = filled(gm.get(url))
    record(d100, session, d100.spectator)
    gm.post(url, form | {str(d100.player.id): "on"})
    session.refresh_from_db()
    assert set(session.attended) == {d100.spectator.id, d100.player.id}


def test_a_plan_has_no_attendance(d100, plan):
    with pytest.raises(ValidationError, match="has not started"):
        record(d100, plan, d100.gm)
    record(d100, session_start(actor=d100.gm, session_id=plan.id), d100.gm)
    assert session_undo_start(actor=d100.gm, session_id=plan.id).attended == []


def test_attendance_follows_a_merge_and_an_archive(d100, session):
    place = d100.campaign.members.create(name="old", role="player")
    record(d100, session, place)
    member_merge(actor=d100.gm, member_id=place.id, into_id=d100.player.id)
    gm = imported(account("elsewhere"), exported(d100.gm))
    assert attendance(gm, gm.campaign.sessions.get()).people == [("player", [])]


def test_attendance_through_the_api(d100, session):
    gm, player, here = Caller(d100.gm), Caller(d100.player), f"sessions/{session.id}/attendance/"
    assert player("GET", here) == {"members": [], "suggested": [str(d100.gm.id)]}
    body = {"members": [str(d100.player.id)]}
    player("PUT", here, body, 403)
    assert gm("PUT", here, body)["members"] == body["members"]
    assert gm.refused("PUT", here, {"members": [str(session.id)]})[0] == "members"
