from collections.abc import Collection
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.sessions import get_session
from campaigns.actions.locking import GMS, locked
from campaigns.models import GameSession, Member


def session_set_attendance(
    *, actor: Member, session_id: UUID, members: Collection[UUID]
) -> GameSession:
    """Record who was there, former members included. With nobody, the session has no record."""
    with locked(actor, GMS) as actor:
        session = get_session(actor, session_id)
        if not session.started_at:
            raise ValidationError(f"{session} has not started, so nobody has attended it yet.")
        known = actor.campaign.members.filter(merged_into=None).values_list("id", flat=True)
        if not set(members) <= set(known):
            raise ValidationError({"members": "Choose among the campaign’s members."})
        session.attended = sorted(set(members))
        session.save(update_fields=["attended"])
        return session
