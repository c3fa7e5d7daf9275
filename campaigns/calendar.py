"""Planned sessions as an iCalendar feed."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

import icalendar
from django.utils import timezone

from campaigns.models import GameSession

SESSION_LENGTH = timedelta(hours=3)
REFRESH_EVERY = timedelta(hours=1)


def calendar_of(sessions: Iterable[GameSession], link: Callable[[str], str]) -> bytes:
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Rollbook//Sessions//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Rollbook")
    calendar.add("refresh-interval", REFRESH_EVERY, parameters={"VALUE": "DURATION"})
    calendar.add("x-published-ttl", icalendar.vDuration(REFRESH_EVERY))  # Outlook's name for it.
    for session in sessions:
        calendar.add_component(_event(session, link(session.get_absolute_url())))
    if not calendar.subcomponents:
        calendar.add_component(_utc())
    return bytes(calendar.to_ical())


def _utc() -> icalendar.Timezone:
    """RFC 5545 wants a component in every calendar, and this one shows nothing."""
    always = icalendar.TimezoneStandard()
    always.add("dtstart", datetime(1970, 1, 1))  # noqa: DTZ001 (a zone starts at a local time)
    always.add("tzoffsetfrom", timedelta(0))
    always.add("tzoffsetto", timedelta(0))
    zone = icalendar.Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(always)
    return zone


def _event(session: GameSession, url: str) -> icalendar.Event:
    summary = f"{session.campaign}: {session.title}" if session.title else str(session.campaign)
    event = icalendar.Event()
    event.add("uid", str(session.id))
    event.add("sequence", session.revision)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", session.planned)
    event.add("duration", timedelta(days=1) if session.planned_day else SESSION_LENGTH)
    # Some calendars ignore the status, so the summary says it too.
    event.add("summary", f"Cancelled: {summary}" if session.cancelled_at else summary)
    event.add("status", "CANCELLED" if session.cancelled_at else "CONFIRMED")
    event.add("url", url)
    event.add("description", url)  # Some calendars never show the URL.
    return event
