"""Notices of plans. A member has only the latest about each session, until its time is past."""

from collections.abc import Collection
from functools import partial
from uuid import UUID

from django.urls import reverse

from campaigns.access.members import current_members
from campaigns.access.sessions import GRACE
from campaigns.actions.notices import notices_add, notices_clear
from campaigns.models import GameSession, Member
from campaigns.notices.kinds import NoticeKind, Wording
from campaigns.templatetags.schedule import day_and_time

PLANNED, MOVED, CANCELLED = "session_planned", "session_moved", "session_cancelled"
SERIES = "sessions_planned"  # Its subject is the first of them.
# For the reader, and for a channel, whose readers share no time zone.
WORDS = {
    PLANNED: ("{name} is planned for {time}.", "A session has been planned."),
    SERIES: ("Sessions are planned, starting on {time}.", "Sessions have been planned."),
    MOVED: ("{name} has moved to {time}.", "A session has been moved."),
    CANCELLED: ("{name} on {time} is cancelled.", "A session has been cancelled."),
}


def tell_of_plan(actor: Member, session: GameSession, kind: str) -> None:
    notices_clear(session.id)
    if session.planned_for:
        others = current_members(actor).exclude(id=actor.id).values_list("id", flat=True)
        notices_add(kind, session.id, others, expires_at=session.planned_for + GRACE)


def _word(kind: str, viewer: Member, subjects: Collection[UUID]) -> dict[UUID, Wording]:
    text, public_text = WORDS[kind]
    whole_list = reverse("sessions", args=[viewer.campaign_id])
    return {
        session.id: Wording(
            text.format(
                name=f"The session “{session.title}”" if session.title else "A session",
                time=day_and_time(session.planned),
            ),
            whole_list if kind == SERIES else session.get_absolute_url(),
            public_text,
        )
        for session in viewer.campaign.sessions.filter(id__in=subjects)
        if session.planned
    }


SESSION_NOTICES = {kind: NoticeKind(partial(_word, kind)) for kind in WORDS}
