"""Starting and ending a session, and its scenes."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Max

from campaigns import limits
from campaigns.access.sessions import get_session
from campaigns.actions.checks import clean_text
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, locked
from campaigns.actions.luck import luck_refill
from campaigns.models import Campaign, Event, GameSession, Member


def session_start(*, actor: Member, session_id: UUID | None = None, title: str = "") -> GameSession:
    """Start a planned session, or a new one, and refill everyone's Luck."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        if campaign.live_session:
            raise ValidationError(f"{campaign.live_session} is still live. End it first.")
        session = get_session(actor, session_id) if session_id else GameSession(campaign=campaign)
        if session.started_at or session.cancelled_at:
            raise ValidationError(f"{session} has already been played or cancelled.")
        session.title = title or session.title
        session.number = (campaign.sessions.aggregate(last=Max("number"))["last"] or 0) + 1
        session.started_at = campaign.clock
        session.clean_fields()
        session.save()
        campaign.live_session = session
        luck_refill(actor)
        _announce(campaign)
        return session


def session_end(*, actor: Member, session_id: UUID) -> GameSession:
    """Takes the session's id so that a stale page cannot end the one after it."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        session = get_session(actor, session_id)
        if session.id != campaign.live_session_id:
            raise ValidationError(f"{session} is not live.")
        session.ended_at = campaign.clock
        session.save(update_fields=["ended_at"])
        campaign.live_session, campaign.scene = None, ""
        _announce(campaign)
        return session


def scene_set(*, actor: Member, scene: str) -> Campaign:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        campaign.scene = clean_text("scene", scene, limits.LABEL_LENGTH)
        _announce(campaign)
        return campaign


def _announce(campaign: Campaign) -> None:
    campaign.save(update_fields=["live_session", "scene", "luck_refilled_at"])
    event_for(campaign, Event.Kind.SESSION).save()
