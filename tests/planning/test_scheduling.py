from datetime import UTC, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.core.exceptions import ValidationError

from campaigns.access.sessions import next_session
from campaigns.actions.plans import session_cancel, session_plan, session_reply, session_update
from campaigns.actions.sessions import session_start
from campaigns.models import GameSession, Reply
from tests.planning.conftest import NOW
from tests.planning.support import living_in
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text


def times(zone):
    moments = GameSession.objects.order_by("planned_for").values_list("planned_for", flat=True)
    return [f"{moment.astimezone(zone):%d %b %H:%M}" for moment in moments]


def test_a_weekly_run_keeps_its_hour_for_the_gm_across_a_clock_change(d100):
    run = {"planned_for": "2031-03-21T19:00", "weeks_apart": 1, "count": 3}
    living_in("Europe/London", d100.gm).post(d100.url("session_plan"), run)
    assert times(ZoneInfo("Europe/London")) == ["21 Mar 19:00", "28 Mar 19:00", "04 Apr 19:00"]
    assert times(UTC) == ["21 Mar 19:00", "28 Mar 19:00", "04 Apr 18:00"]


def test_a_fortnightly_run_follows_the_gms_zone_whatever_zone_it_is_given_in(d100):
    living_in("America/New_York", d100.gm)
    session_plan(actor=d100.gm, planned_for=NOW + timedelta(hours=12), count=2, weeks_apart=2)
    assert times(ZoneInfo("America/New_York")) == ["01 Mar 19:00", "15 Mar 19:00"]


def test_just_once_ignores_the_count(d100):
    once = {"planned_for": "2031-03-21T19:00", "weeks_apart": "", "count": 6}
    client_of(d100.gm).post(d100.url("session_plan"), once)
    assert times(UTC) == ["21 Mar 19:00"]


def test_everyone_sees_the_time_in_their_own_zone(d100, planned):
    url = planned.get_absolute_url()
    assert text(living_in("Asia/Tokyo", d100.player).get(url), "time") == "Thu 6 Mar, 04:00 JST"
    assert text(client_of(d100.gm).get(url), "time") == "Wed 5 Mar, 19:00 UTC"


def test_the_time_field_names_its_zone_and_holds_local_time(d100, planned):
    page = living_in("America/New_York", d100.gm).get(d100.url("session_edit", planned.id))
    assert text(page, "[for=id_planned_for]") == "Starts (America/New York time)"
    assert soup(page).select_one("#id_planned_for")["value"] == "2031-03-05T14:00"


@pytest.mark.parametrize(
    ("typed", "field", "problem"),
    [
        ({"planned_for": "2031-03-30T01:30"}, "planned_for", "clocks change"),
        ({"planned_for": "2030-03-21T19:00"}, "planned_for", "has passed"),
        ({"planned_for": "0001-01-01T00:00"}, "planned_for", "has passed"),
        ({"planned_for": "9999-12-31T23:59"}, "planned_for", "5 years"),
        ({"planned_for": "soon"}, "planned_for", "valid date"),
        ({"weeks_apart": 1, "count": 53}, "count", "52"),
        ({"weeks_apart": 1, "count": ""}, "count", "how many"),
    ],
)
def test_a_bad_plan_is_refused_by_its_field(d100, typed, field, problem):
    data = {"planned_for": "2031-03-21T19:00", "title": "Kept", **typed}
    page = living_in("Europe/London", d100.gm).post(d100.url("session_plan"), data)
    assert problem in text(page, f"#id_{field}_error")
    assert soup(page).select_one("#id_title")["value"] == "Kept"
    assert not GameSession.objects.exists()


def test_the_number_of_planned_sessions_is_limited(d100):
    for _ in range(4):
        session_plan(actor=d100.gm, planned_for=NOW, count=50)
    with pytest.raises(ValidationError, match="at most 200"):
        session_plan(actor=d100.gm, planned_for=NOW)


def test_only_a_gm_changes_the_plan(d100, planned):
    player = client_of(d100.player)
    assert player.post(d100.url("session_plan")).status_code == 403
    for route in ("session_edit", "session_cancel", "session_restore"):
        assert player.post(d100.url(route, planned.id)).status_code == 403


def test_members_answer_and_change_their_minds(d100, planned):
    url = d100.url("session_reply", planned.id)
    client_of(d100.spectator).post(url, {"answer": "no"})
    client_of(d100.player).post(url, {"answer": "yes"})

    part = client_of(d100.player).post(url, {"answer": "maybe"}, headers=HTMX)

    assert text(part, "[aria-pressed=true]") == "Maybe"
    assert text(part, "dl") == "Yes: gm Maybe: player No: spectator No answer yet: other"


def test_a_wrong_or_late_answer_is_refused_with_the_reason(d100, planned):
    url, player = d100.url("session_reply", planned.id), client_of(d100.player)
    assert "yes, maybe or no" in text(player.post(url, {"answer": "perhaps"}, follow=True))
    session_cancel(actor=d100.gm, session_id=planned.id)

    late = player.post(url, {"answer": "yes"}, headers=HTMX)

    assert late["HX-Refresh"] == "true"
    assert "has been cancelled" in text(player.get(planned.get_absolute_url()))
    assert not Reply.objects.filter(member=d100.player).exists()


@pytest.mark.parametrize(
    ("moved_to", "kept"),
    [("05T22:00", True), ("05T03:00", False), ("06T19:00", False), ("05T16:00", True)],
)
def test_a_long_move_asks_again_whatever_the_date(d100, planned, moved_to, kept):
    session_reply(actor=d100.player, session_id=planned.id, answer="yes")
    move = {"planned_for": f"2031-03-{moved_to}"}
    client_of(d100.gm).post(d100.url("session_edit", planned.id), move)
    assert Reply.objects.filter(member=d100.player).exists() == kept


def test_a_started_session_is_renamed_but_not_moved_or_cancelled(d100, planned):
    session_start(actor=d100.gm, session_id=planned.id)
    edit = client_of(d100.gm).post(
        d100.url("session_edit", planned.id), {"title": "B"}, follow=True
    )
    assert text(edit, "h1") == "Session 1: B"
    with pytest.raises(ValidationError, match="already started"):
        session_update(actor=d100.gm, session_id=planned.id, planned_for=NOW)
    with pytest.raises(ValidationError, match="already started"):
        session_cancel(actor=d100.gm, session_id=planned.id)


def test_a_cancelled_session_can_be_put_back_on(d100, planned):
    gm = client_of(d100.gm)
    gm.post(d100.url("session_cancel", planned.id))
    assert next_session(d100.player) is None
    assert "Cancelled The gate" in text(gm.get(d100.url("sessions")))
    gm.post(d100.url("session_restore", planned.id))
    assert next_session(d100.player) == planned


def test_a_plan_that_never_started_stops_being_the_next_session(d100, planned):
    with time_machine.travel(planned.planned_for + timedelta(hours=2)):
        assert next_session(d100.player) == planned
    with time_machine.travel(planned.planned_for + timedelta(days=1)):
        assert next_session(d100.player) is None
        assert "Never started" in text(client_of(d100.gm).get(d100.url("sessions")))


def test_a_retry_brings_the_answers_that_were_missed(d100, planned):
    url, player = d100.url("session_reply", planned.id), client_of(d100.player)
    _, retry = (player.post(url, {"answer": "maybe", "once": "a"}, headers=HTMX) for _ in range(2))
    assert text(retry, "[aria-pressed=true]") == "Maybe"
