from datetime import UTC, date, datetime

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from campaigns.actions.plans import session_plan_on
from campaigns.actions.polls import poll_answer, poll_choose, poll_create
from campaigns.calendar import calendar_of
from campaigns.models import Poll
from tests.api.calls import Caller
from tests.notices.support import told
from tests.planning.support import SUNDAY, living_in, option
from tests.support.html import filled, text

ENDS = ["Pacific/Kiritimati", "Pacific/Pago_Pago"]


@pytest.fixture
def all_day(d100):
    return session_plan_on(actor=d100.gm, when=SUNDAY, replies={d100.player.id: "yes"})


@pytest.mark.parametrize(("gms", "players"), [ENDS, ENDS[::-1]])
def test_a_whole_day_is_the_same_date_everywhere(d100, gms, players):
    gm, player = living_in(gms, d100.gm), living_in(players, d100.player)
    made = gm.post(d100.url("poll_create"), {"days": "2031-03-09", "whole_days": "on"})
    assert text(player.get(made.url), "tbody time") == "Sun 9 Mar, all day"
    poll = Poll.objects.get()
    session = poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, SUNDAY))
    for url in session.get_absolute_url(), d100.url("sessions"), d100.url("campaign_home"):
        page = player.get(url)
        assert (text(page, "main time"), text(page, ".leaf")) == ("Sun 9 Mar, all day", "Mar9")
    assert "Next: Sun 9 Mar, all day" in text(player.get(reverse("home")))
    with timezone.override(players):
        assert told(d100.player) == ["A session is planned for Sun 9 Mar, all day."]
    assert b"DTSTART;VALUE=DATE:20310309\r\nDURATION:P1D" in calendar_of([session], str)


@pytest.mark.parametrize(
    ("typed", "planned", "replies"),
    [
        ({"title": "The keep"}, SUNDAY, 2),
        ({"hour": "12:00"}, datetime(2031, 3, 9, 12, tzinfo=UTC), 2),
        ({"hour": "00:00"}, datetime(2031, 3, 9, tzinfo=UTC), 2),
        ({"planned_day": "2031-03-10"}, date(2031, 3, 10), 1),
        ({"planned_day": "2031-03-10", "hour": "19:00"}, datetime(2031, 3, 10, 19, tzinfo=UTC), 1),
    ],
)
def test_an_hour_keeps_the_replies_and_another_day_asks_again(
    d100, all_day, typed, planned, replies
):
    gm, url = living_in("UTC", d100.gm), d100.url("session_edit", all_day.id)
    assert gm.post(url, filled(gm.get(url)) | typed).status_code == 302
    all_day.refresh_from_db()
    assert (all_day.planned, all_day.replies.count()) == (planned, replies)


def test_a_program_that_sends_back_the_time_leaves_it_a_whole_day(d100, all_day):
    gm, here = Caller(d100.gm), f"sessions/{all_day.id}/"
    same = {"planned_for": gm("GET", here)["planned_for"]}
    assert gm("PATCH", here, same)["planned_day"] == "2031-03-09"
    assert gm("PATCH", here, {"planned_for": "2031-03-09T18:00Z"})["planned_day"] is None
    assert gm.refused("PATCH", here, {"planned_day": "2031-02-01"})[0] == "planned_day"


@pytest.mark.parametrize(
    ("zone", "best"), [("Australia/Sydney", date(2031, 3, 16)), ("America/Denver", SUNDAY)]
)
def test_a_day_that_is_over_for_the_gm_is_not_the_best(d100, zone, best):
    living_in(zone, d100.gm)
    poll = poll_create(actor=d100.gm, dates=[SUNDAY, date(2031, 3, 16)])
    answers = dict.fromkeys(poll.options.values_list("id", flat=True), "yes")
    poll_answer(actor=d100.player, poll_id=poll.id, answers=answers)
    with time_machine.travel(datetime(2031, 3, 9, 22, tzinfo=UTC)):
        assert poll_choose(actor=d100.gm, poll_id=poll.id).planned == best
