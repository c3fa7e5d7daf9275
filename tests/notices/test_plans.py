from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from campaigns.access.sessions import GRACE
from campaigns.actions.notices import notices_prune, notices_read
from campaigns.actions.plans import session_cancel, session_reply, session_restore, session_update
from campaigns.actions.sessions import session_start
from campaigns.models import Notice
from tests.notices.support import plan, told, unread, who_is_told
from tests.support.asking import ask
from tests.support.rolling import side


@pytest.fixture(autouse=True)
def _new_year():
    with time_machine.travel(datetime(2031, 1, 1, 19, tzinfo=UTC)):
        yield


def test_everyone_else_has_the_latest_word_on_a_session(d100):
    session = plan(d100, title="The gate")
    assert who_is_told(d100) == ["player", "other_player", "spectator"]
    assert told(d100.player) == ["The session “The gate” is planned for Wed 8 Jan, 19:00 UTC."]
    notices_read(user=d100.player.user, subjects=[session.id])

    change = {"actor": d100.gm, "session_id": session.id}
    session_update(**change, title="")
    assert told(d100.player) == []
    session_update(**change, planned_for=session.planned_for + timedelta(days=1))
    assert told(d100.player) == ["A session has moved to Thu 9 Jan, 19:00 UTC."]
    session_cancel(**change)
    assert told(d100.player) == ["A session on Thu 9 Jan, 19:00 UTC is cancelled."]
    session_restore(**change)
    assert told(d100.player) == ["A session is planned for Thu 9 Jan, 19:00 UTC."]


def test_a_series_is_one_notice(d100):
    plan(d100, count=50)
    (notice,) = unread(d100.player)
    assert notice.text == "Sessions are planned, starting on Wed 8 Jan, 19:00 UTC."
    assert notice.url == d100.url("sessions")


def test_it_clears_with_a_reply_or_with_the_start(d100):
    session = plan(d100)
    session_reply(actor=d100.player, session_id=session.id, answer="no")
    assert who_is_told(d100) == ["other_player", "spectator"]
    session_start(actor=d100.gm, session_id=session.id)
    assert who_is_told(d100) == []


def test_it_clears_once_its_time_is_past(d100):
    with time_machine.travel(plan(d100).planned_for + GRACE + timedelta(seconds=1)):
        assert who_is_told(d100) == []
        notices_prune()
    assert not Notice.objects.exists()


def test_old_news_is_forgotten_and_what_waits_is_not(d100):
    session, request = plan(d100, days=400), ask(d100.gm, side(d100.vex))
    notices_read(user=d100.player.user, subjects=[session.id, request.id])
    for days, left in (29, 4), (31, 3), (91, 1):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            notices_prune()
        assert Notice.objects.count() == left
    assert Notice.objects.get().subject == request.id
