from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.urls import reverse

from campaigns.actions.polls import poll_choose, poll_update
from campaigns.models import GameSession, Poll
from tests.planning.support import FRIDAY, SATURDAY, SUNDAY, answer, answers_of, living_in, option
from tests.support.cast import client_of
from tests.support.html import form_data, soup, text


def opened(client, url):
    return form_data(soup(client.get(url)).select_one("main form.stack"))


def offer(client, cast, **typed):
    return client.post(cast.url("poll_create"), opened(client, cast.url("poll_create")) | typed)


def test_each_day_starts_at_the_gms_hour_across_a_clock_change(d100):
    gm = living_in("America/New_York", d100.gm)
    made = offer(gm, d100, days=["2031-03-08", "2031-03-09"], later_day="2031-07-01")
    page = living_in("Europe/London", d100.player).get(made.url)
    shown = "Sun 9 Mar, 00:00 GMT Sun 9 Mar, 23:00 GMT Wed 2 Jul, 00:00 BST"
    assert text(page, "tbody time") == shown


@pytest.mark.parametrize(("day", "hour"), [("2031-03-09", "02:30"), ("2031-11-02", "01:30")])
def test_an_hour_that_is_skipped_or_comes_twice_is_refused(d100, day, hour):
    gm = living_in("America/New_York", d100.gm)
    page = offer(gm, d100, days=["2031-03-08"], later_day=day, hour=hour)
    assert f"{hour} is skipped or comes twice" in text(page, ".errorlist")
    assert soup(page).select_one("[name=days][checked]")["value"] == "2031-03-08"


def test_the_usual_hour_is_offered(d100, planned):
    assert opened(living_in("Europe/Paris", d100.gm), d100.url("poll_create"))["hour"] == ["20:00"]


def test_a_gm_who_changes_zone_keeps_the_answers_and_gets_the_hour_that_the_page_named(d100, poll):
    answer(d100.player, poll, "yin")
    url = d100.url("poll_edit", poll.id)
    form = opened(client_of(d100.gm), url)
    saved = living_in("Asia/Tokyo", d100.gm).post(url, form | {"days": "2031-03-10", "more": "y"})
    assert saved.url == url
    monday = datetime(2031, 3, 10, 19, tzinfo=UTC)
    expected = {FRIDAY: "yes", SATURDAY: "if_need_be", SUNDAY: "no", monday: None}
    assert answers_of(d100.player, poll) == expected


@pytest.mark.parametrize(
    ("latest", "added"),
    [
        (date(2031, 3, 20), date(2031, 3, 21)),
        (datetime(2031, 3, 20, 14, 30, tzinfo=UTC), datetime(2031, 3, 21, 14, 30, tzinfo=UTC)),
    ],
)
def test_a_day_that_is_added_is_like_those_offered_last(d100, poll, latest, added):
    poll_update(actor=d100.gm, poll_id=poll.id, dates=[latest])
    gm, url = living_in("Europe/Paris", d100.gm), d100.url("poll_edit", poll.id)
    form = opened(gm, url)
    poll_update(actor=d100.gm, poll_id=poll.id, dates=[FRIDAY - timedelta(hours=2)])
    assert gm.post(url, form | {"days": "2031-03-21"}).status_code == 302
    assert list(answers_of(d100.gm, poll))[-1] == added


def test_a_stale_edit_undoes_nothing(d100, poll):
    gm, url, friday = client_of(d100.gm), d100.url("poll_edit", poll.id), option(poll, FRIDAY)
    form, monday = opened(gm, url), date(2031, 3, 10)
    poll_update(actor=d100.gm, poll_id=poll.id, title="The keep", dates=[monday], remove=[friday])
    gm.post(url, form | {"remove": [friday, option(poll, SATURDAY)]})
    assert list(answers_of(d100.gm, poll)) == [SUNDAY, monday]
    assert Poll.objects.get().title == "The keep"


def test_a_stale_grid_neither_loses_nor_misplaces_answers(d100, poll):
    player, url = client_of(d100.player), poll.get_absolute_url()
    typed = {f"answer-{option(poll, FRIDAY)}": "no", f"answer-{option(poll, SATURDAY)}": "yes"}
    form, thursday = opened(player, url), FRIDAY - timedelta(days=1)
    answer(d100.player, poll, "--i")
    poll_update(actor=d100.gm, poll_id=poll.id, dates=[thursday], remove=[option(poll, FRIDAY)])
    said = text(player.post(url, form | typed, follow=True), ".notice")
    assert answers_of(d100.player, poll) == {thursday: None, SATURDAY: "yes", SUNDAY: "if_need_be"}
    assert "since passed or been removed" in said
    assert "not answered yet" in said


def test_two_tabs_that_answer_one_date_differently_clash(d100, poll):
    player, url = client_of(d100.player), poll.get_absolute_url()
    form = opened(player, url)
    answer(d100.player, poll, "y--")
    page = player.post(url, form | {f"answer-{option(poll, FRIDAY)}": "no"})
    assert "changed this to “Yes”" in text(page, ".errorlist")


def test_answering_a_poll_that_has_closed_says_so(d100, poll):
    player, url = client_of(d100.player), poll.get_absolute_url()
    form = opened(player, url) | {f"answer-{option(poll, FRIDAY)}": "no"}
    poll_choose(actor=d100.gm, poll_id=poll.id, option_id=option(poll, FRIDAY))
    page = player.post(url, form, follow=True)
    assert "already been chosen" in text(page, ".notice.error")
    assert not soup(page).select("main [type=radio]")


def test_the_button_plans_the_date_that_it_named_and_can_be_undone(d100, poll):
    gm = client_of(d100.gm)
    answer(d100.player, poll, "nyn")
    button = soup(gm.get(poll.get_absolute_url())).select_one("#choose button")
    answer(d100.player, poll, "ynn")
    for _ in range(2):
        gm.post(d100.url("poll_choose", poll.id), {"option": button["value"]})
    session = GameSession.objects.get()
    assert session.planned_for == SATURDAY
    assert "Reopen the poll" in text(gm.get(session.get_absolute_url()))
    assert text(gm.post(d100.url("poll_reopen", poll.id), follow=True), ".best time") == (
        "Fri 7 Mar, 19:00 UTC"
    )
    gm.post(d100.url("poll_delete", poll.id))
    assert not Poll.objects.exists()


def test_an_open_poll_shows_until_its_dates_have_passed(d100, poll):
    player, overview = client_of(d100.player), d100.campaign.get_absolute_url()
    assert "A date for “The gate”" in text(player.get(reverse("home")), ".waiting")
    assert "Say when you can" in text(player.get(overview), ".open-poll")
    answer(d100.player, poll, "nyn")
    assert not text(player.get(reverse("home")), ".waiting")
    assert "Best so far: Sat 8 Mar" in text(player.get(overview), ".open-poll")
    with time_machine.travel(SATURDAY + timedelta(days=3)):
        assert not text(player.get(overview), ".open-poll")
        assert "have passed" in text(player.get(d100.url("sessions")), ".open-poll")
