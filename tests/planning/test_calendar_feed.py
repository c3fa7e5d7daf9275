from datetime import timedelta

import icalendar
import pytest
from django.urls import reverse

from campaigns.actions.campaigns import campaign_set_archived
from campaigns.actions.plans import session_cancel, session_plan, session_update
from tests.planning.conftest import NOW
from tests.support.cast import client_of
from tests.support.html import soup


def subscribe(member):
    page = client_of(member).post(reverse("calendar_feed_settings"), follow=True)
    return soup(page).select_one("#feed-address")["value"]


@pytest.fixture
def address(d100):
    return subscribe(d100.player)


def events(client, address):
    response = client.get(address)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return icalendar.Calendar.from_ical(response.content).events


def test_the_feed_needs_no_sign_in_and_has_my_sessions(client, address, planned):
    [event] = events(client, address)
    assert event["summary"] == "The Long Dark: The gate"
    assert event.start == planned.planned_for
    assert event["url"] == f"http://testserver{planned.get_absolute_url()}"


def test_a_moved_and_then_cancelled_session_updates_one_event(client, address, d100, planned):
    [first] = events(client, address)
    session_update(actor=d100.gm, session_id=planned.id, planned_for=NOW + timedelta(days=9))
    [moved] = events(client, address)
    session_cancel(actor=d100.gm, session_id=planned.id)
    [cancelled] = events(client, address)

    assert first["uid"] == moved["uid"] == cancelled["uid"]
    assert first["sequence"] < moved["sequence"] < cancelled["sequence"]
    assert moved.start == NOW + timedelta(days=9)
    assert (moved["status"], cancelled["status"]) == ("CONFIRMED", "CANCELLED")


def test_a_title_stays_text(client, address, d100):
    title = "a, b; c\nEND:VEVENT"
    session_plan(actor=d100.gm, planned_for=NOW, title=title)
    assert [event["summary"] for event in events(client, address)] == [f"The Long Dark: {title}"]


def test_a_revoked_address_is_dead_and_the_next_one_differs(client, address, d100):
    assert subscribe(d100.player) == address
    client_of(d100.player).post(reverse("calendar_feed_revoke"))
    assert subscribe(d100.player) != address
    assert client.get(address).status_code == 404


def test_the_feed_follows_membership_and_the_account(client, address, d100, planned):
    d100.player.left_at = NOW
    d100.player.save()
    assert events(client, address) == []
    d100.player.user.is_active = False
    d100.player.user.save()
    assert client.get(address).status_code == 404


def test_an_archived_campaigns_sessions_leave_the_feed(client, address, d100, planned):
    campaign_set_archived(actor=d100.gm, archived=True)
    assert events(client, address) == []
    campaign_set_archived(actor=d100.gm, archived=False)
    assert len(events(client, address)) == 1
