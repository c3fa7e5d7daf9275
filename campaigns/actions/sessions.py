"""Starting and ending a session, and its scenes."""

from collections.abc import Callable
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Max

from accounts.registries import Registry
from campaigns import limits
from campaigns.access.sessions import get_session, played_sessions, why_start_stands
from campaigns.actions.checks import clean_text
from campaigns.actions.events import event_for
from campaigns.actions.locking import GMS, locked
from campaigns.actions.luck import MOST_LUCK, luck_refill, luck_set
from campaigns.actions.notices import notices_clear
from campaigns.actions.plans import check_room_to_plan
from campaigns.models import Campaign, CharacterChange, Event, GameSession, Member

# Each lets go of what a higher app has recorded in that session.
AFTER_UNDOING_START = Registry[Callable[[GameSession], None]]()
# Each ends what lasted for the scene, once it has another title or its session has ended.
AFTER_THE_SCENE = Registry[Callable[[Member], None]]()


def session_start(*, actor: Member, session_id: UUID | None = None, title: str = "") -> GameSession:
    """Start a planned session, or a new one, and refill everyone's Luck."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        if campaign.live_session:
            raise ValidationError(f"{campaign.live_session} is still live. End it first.")
        session = get_session(actor, session_id) if session_id else GameSession(campaign=campaign)
        if session.started_at or session.cancelled_at:
            raise ValidationError(f"{session} has already been played or cancelled.")
        if title and title != session.title:
            session.title = title
            session.revision += 1
        session.number = (campaign.sessions.aggregate(last=Max("number"))["last"] or 0) + 1
        session.started_at = campaign.clock
        session.clean_fields()
        session.save()
        notices_clear(session.id)
        campaign.live_session = session
        luck_refill(actor)
        _announce(campaign)
        return session


def session_undo_start(*, actor: Member, session_id: UUID) -> GameSession | None:
    """Make it a plan again, and take back its refill of Luck.

    One that was never planned goes altogether, unless someone has written a note on it.
    """
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        session = get_session(actor, session_id)
        if reason := why_start_stands(session):
            raise ValidationError(reason)
        _undo_refill(actor, session)
        campaign.live_session = None
        _announce(campaign)
        for release in AFTER_UNDOING_START.values():
            release(session)
        if not session.planned_for and not session.notes.exists():
            session.delete()
            return None
        check_room_to_plan(actor, 1)
        session.planned_for = session.planned_for or session.started_at
        session.number = session.started_at = session.ended_at = None
        session.attended = []
        session.revision += 1
        session.save()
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
        _end_scene(actor)
        return session


def scene_set(*, actor: Member, scene: str) -> Campaign:
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        earlier, campaign.scene = campaign.scene, clean_text("scene", scene, limits.LABEL_LENGTH)
        _announce(campaign)
        if campaign.scene != earlier:
            _end_scene(actor)
        return campaign


def _end_scene(actor: Member) -> None:
    for end in AFTER_THE_SCENE.values():
        end(actor)


def _undo_refill(actor: Member, session: GameSession) -> None:
    """Points that were granted or spent since still count."""
    campaign, previous = actor.campaign, played_sessions(actor).exclude(id=session.id).first()
    campaign.luck_refilled_at = previous.started_at if previous else None
    assert session.started_at
    refills = CharacterChange.objects.filter(
        character__campaign=campaign, is_luck=True, created_at=session.started_at
    )
    # An imported change may say anything.
    refills = refills.filter(before__regex=r"^[0-9]+$", after__regex=r"^[0-9]+$")
    for refill in refills.select_related("character"):
        points = refill.character.luck - (int(refill.after) - int(refill.before))
        label = f"{campaign.rules.luck_name} refill undone"
        luck_set(actor, refill.character, min(max(points, 0), MOST_LUCK), label)


def _announce(campaign: Campaign) -> None:
    campaign.save(update_fields=["live_session", "scene", "luck_refilled_at"])
    event_for(campaign, Event.Kind.SESSION).save()
