"""Moving rolls from one session to another."""

from collections.abc import Collection
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import Http404

from campaigns.access.sessions import played_sessions
from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from rolls.access.rolls import visible_rolls, with_record
from rolls.actions.amending import amending
from rolls.models import Amendment, Roll

MOST_MOVED = 500


def rolls_move(
    *, actor: Member, roll_ids: Collection[UUID], session_id: UUID | None, reason: str = ""
) -> list[Roll]:
    """Move rolls to a session that has started, or with None to between sessions."""
    if len(roll_ids) > MOST_MOVED:
        raise ValidationError(f"At most {MOST_MOVED} rolls can be moved at once.")
    with locked(actor, GMS) as actor:
        session = played_sessions(actor).filter(id=session_id).first() if session_id else None
        if session_id and session is None:
            raise ValidationError({"session": "No such session has been played in this campaign."})
        rolls = list(
            with_record(visible_rolls(actor).filter(id__in=roll_ids).select_related("session"))
        )
        if len(rolls) != len(set(roll_ids)):
            raise Http404
        for roll in rolls:
            with amending(actor, roll, Amendment.Kind.MOVE, reason):
                roll.session = session
        return rolls
