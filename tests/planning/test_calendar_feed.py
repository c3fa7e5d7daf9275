from datetime import timedelta

import icalendar
import pytest
import vobject
from django.urls import reverse

from campaigns.actions.campaigns import campaign_set_archived, campaign_update
from campaigns.actions.plans import session_cancel, session_plan, session_restore, session_update
from campaigns.actions.sessions import session_start, session_undo_start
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


def second_reading(client, address):
    """By a library that shares no code with the one that writes the feed."""
    return vobject.readOne(client.get(address).content.decode(), validate=True)


def test_another_reader_finds_the_same_event(client, address, d100, planned):
    title = "Zoë’s gate; ropes, \\ and 🎲 " * 3 + "at last"
    session_update(actor=d100.gm, session_id=planned.id, title=title)
    [event] = second_reading(client, address).vevent_list
    link = f"http://testserver{planned.get_absolute_url()}"
    assert event.summary.value == f"The Long Dark: {title}"
    assert (event.dtstart.value, event.duration.value) == (planned.planned_for, timedelta(hours=3))
    assert (event.url.value, event.description.value) == (link, link)


def test_the_feed_says_how_often_to_fetch_it(client, address):
    calendar = second_reading(client, address)
    assert calendar.refresh_interval.params == {"VALUE": ["DURATION"]}
    assert calendar.refresh_interval.value == calendar.x_published_ttl.value == "PT1H"


def test_an_empty_feed_still_has_a_component(client, address):
    [zone] = second_reading(client, address).components()
    assert zone.name == "VTIMEZONE"
    assert zone.gettzinfo().utcoffset(NOW) == timedelta(0)


def test_whatever_changes_an_event_raises_its_sequence(client, address, d100, planned):
    def seen():
        event = second_reading(client, address).vevent
        return int(event.sequence.value), event.summary.value

    this = {"actor": d100.gm, "session_id": planned.id}
    for change, summary in [
        (lambda: session_update(**this, title="The wall"), "The Long Dark: The wall"),
        (lambda: campaign_update(actor=d100.gm, name="Dawn"), "Dawn: The wall"),
        (lambda: session_cancel(**this), "Cancelled: Dawn: The wall"),
        (lambda: session_restore(**this), "Dawn: The wall"),
        (lambda: session_start(**this, title="The keep"), "Dawn: The keep"),
        (lambda: session_undo_start(**this), "Dawn: The keep"),
    ]:
        before, _ = seen()
        change()
        assert seen() == (before + 1, summary)

    before = seen()
    campaign_update(actor=d100.gm, name=" Dawn ", description="Not in the feed")
    session_start(**this, title="The keep")
    assert seen() == before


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
