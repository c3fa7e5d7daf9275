"""Planned sessions as an iCalendar feed."""

from collections.abc import Callable, Iterable
from datetime import timedelta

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
    calendar.refresh_interval = REFRESH_EVERY
    for session in sessions:
        calendar.add_component(_event(session, link(session.get_absolute_url())))
    return bytes(calendar.to_ical())


def _event(session: GameSession, url: str) -> icalendar.Event:
    summary = f"{session.campaign}: {session.title}" if session.title else str(session.campaign)
    event = icalendar.Event()
    event.add("uid", str(session.id))
    event.add("sequence", session.revision)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", session.planned_for)
    event.add("duration", SESSION_LENGTH)
    # Some calendars ignore the status, so the summary says it too.
    event.add("summary", f"Cancelled: {summary}" if session.cancelled_at else summary)
    event.add("status", "CANCELLED" if session.cancelled_at else "CONFIRMED")
    event.add("url", url)
    return event
