"""Planning sessions, and answering whether one will come."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta, tzinfo
from types import EllipsisType
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError

from campaigns.access.members import current_members
from campaigns.access.sessions import GRACE, get_session, upcoming_sessions
from campaigns.actions.events import event_for
from campaigns.actions.locking import ALL_MEMBERS, GMS, locked, now
from campaigns.models import Event, GameSession, Member, Reply
from campaigns.notices.sessions import CANCELLED, MOVED, PLANNED, SERIES, tell_of_plan
from campaigns.whole_days import noon_of, over_everywhere

LONGEST_RUN = 52
MOST_PLANNED = 200
YEARS_AHEAD = 5
# Whoever can come at eight can probably come at ten, on either side of anyone's midnight.
SAME_SITTING_HOURS = 3
WEEKS_APART = {1: "Every week", 2: "Every two weeks"}


def session_plan(
    *,
    actor: Member,
    planned_for: datetime,
    title: str = "",
    count: int = 1,
    weeks_apart: int = 1,
    new_id: UUID | None = None,
) -> list[GameSession]:
    """Plan one session or a run of them, which the planner is taken to attend.

    `new_id` is for the first of the run. If that is there already, nothing more is planned.
    """
    with locked(actor, GMS) as actor:
        if new_id and actor.campaign.sessions.filter(id=new_id).exists():
            return []
        _check_time(planned_for)
        if not 1 <= count <= LONGEST_RUN:
            raise ValidationError({"count": f"Plan 1 to {LONGEST_RUN} sessions at a time."})
        if weeks_apart not in WEEKS_APART:
            raise ValidationError({"weeks_apart": "Sessions repeat every one or two weeks."})
        check_room_to_plan(actor, count)
        # Adding to a local time keeps the hour on the GM's clock when the clocks change.
        first = planned_for.astimezone(_zone_of(actor))
        times = [first, *(first + timedelta(weeks=n * weeks_apart) for n in range(1, count))]
        sessions = [
            GameSession(campaign=actor.campaign, title=title, planned_for=time.astimezone(UTC))
            for time in times
        ]
        sessions[0].id = new_id or uuid4()
        sessions[0].clean_fields()
        for session in sessions:
            session.save(force_insert=True)
        Reply.objects.bulk_create(
            Reply(session=session, member=actor, answer=Reply.Answer.YES) for session in sessions
        )
        _announce(actor)
        tell_of_plan(actor, sessions[0], SERIES if count > 1 else PLANNED)
        return sessions


def session_plan_on(
    *,
    actor: Member,
    when: date,
    title: str = "",
    replies: Mapping[UUID, str] | None = None,
    instead_of: UUID | None = None,
) -> GameSession:
    """Plan one session at a `datetime` or for a whole `date`, with replies by member.

    Unless the session `instead_of` has started, that one is moved and put on, with its notes.
    """
    with locked(actor, GMS) as actor:
        unplayed = actor.campaign.sessions.filter(started_at=None)
        earlier = unplayed.filter(id=instead_of).first() if instead_of else None
        if not (earlier and earlier.is_planned):
            check_room_to_plan(actor, 1)
        session = earlier or GameSession(campaign=actor.campaign)
        session.title, session.cancelled_at = title or session.title, None
        _set_time(actor, session, when)
        _save_change(actor, session)
        answers = {actor.id: Reply.Answer.YES, **(replies or {})}
        if not set(answers.values()) <= set(Reply.Answer.values):
            raise ValidationError({"replies": "Answer yes, maybe or no."})
        session.replies.all().delete()
        Reply.objects.bulk_create(
            Reply(session=session, member=member, answer=answers[member.id])
            for member in current_members(actor).filter(id__in=answers)
        )
        tell_of_plan(actor, session, PLANNED)
        return session


def session_update(
    *,
    actor: Member,
    session_id: UUID,
    title: str | None = None,
    planned_for: datetime | None = None,
    planned_day: date | EllipsisType | None = ...,
) -> GameSession:
    """Rename any session, or move a planned one. A long move asks the others again.

    A new `planned_day` makes it a whole day. A new `planned_for` gives it an hour, as does a
    `planned_day` of None.
    """
    with locked(actor, GMS) as actor:
        session = get_session(actor, session_id)
        if when := _moved_to(session, planned_for, planned_day):
            _require_planned(session)
            was = session.planned
            _set_time(actor, session, when)
            if was and not _is_same_sitting(was, when, _zone_of(actor)):
                session.replies.exclude(member=actor).delete()
            tell_of_plan(actor, session, MOVED)
        if title is not None:
            session.title = title
        return _save_change(actor, session)


def session_cancel(*, actor: Member, session_id: UUID) -> GameSession:
    with locked(actor, GMS) as actor:
        session = get_session(actor, session_id)
        _require_planned(session)
        session.cancelled_at = actor.campaign.clock
        tell_of_plan(actor, session, CANCELLED)
        return _save_change(actor, session)


def session_restore(*, actor: Member, session_id: UUID) -> GameSession:
    with locked(actor, GMS) as actor:
        session = get_session(actor, session_id)
        if session.cancelled_at is None:
            raise ValidationError(f"{session} is not cancelled.")
        check_room_to_plan(actor, 1)
        session.cancelled_at = None
        tell_of_plan(actor, session, PLANNED)
        return _save_change(actor, session)


def session_reply(*, actor: Member, session_id: UUID, answer: str) -> Reply:
    with locked(actor, ALL_MEMBERS) as actor:
        session = get_session(actor, session_id)
        _require_planned(session)
        if answer not in Reply.Answer.values:
            raise ValidationError({"answer": "Answer yes, maybe or no."})
        actor.notices.filter(subject=session.id).delete()
        return session.replies.update_or_create(member=actor, defaults={"answer": answer})[0]


def check_room_to_plan(actor: Member, count: int) -> None:
    if upcoming_sessions(actor).count() + count > MOST_PLANNED:
        raise ValidationError(f"A campaign has at most {MOST_PLANNED} sessions planned.")


def _zone_of(actor: Member) -> tzinfo:
    return ZoneInfo(actor.user.time_zone) if actor.user else UTC


def _moved_to(
    session: GameSession, moment: datetime | None, day: date | EllipsisType | None
) -> date | None:
    """Sending back what is stored moves nothing."""
    new_moment = moment if moment != session.planned_for else None
    if isinstance(day, date) and day != session.planned_day:
        if new_moment:
            raise ValidationError({"planned_day": "Give a time or a whole day, and not both."})
        return day
    return new_moment or (session.planned_for if day is None and session.planned_day else None)


def _is_same_sitting(was: date, when: date, zone: tzinfo) -> bool:
    """Whoever can come all day can come at any hour of it."""
    if not isinstance(when, datetime):
        return False
    if isinstance(was, datetime):
        return abs(when - was) <= timedelta(hours=SAME_SITTING_HOURS)
    return when.astimezone(zone).date() == was


def _set_time(actor: Member, session: GameSession, when: date) -> None:
    if isinstance(when, datetime):
        _check_time(when)
        session.planned_for, session.planned_day = when, None
    else:
        _check_day(when)
        session.planned_for, session.planned_day = noon_of(when, _zone_of(actor)), when


def _require_planned(session: GameSession) -> None:
    if not session.is_planned:
        state = "been cancelled" if session.cancelled_at else "already started"
        raise ValidationError(f"{session} has {state}.")


def _check_time(planned_for: datetime) -> None:
    if planned_for < now() - GRACE:
        raise ValidationError({"planned_for": "That time has passed. Choose one still to come."})
    if planned_for > now() + timedelta(days=366 * YEARS_AHEAD):
        raise ValidationError({"planned_for": f"Plan at most {YEARS_AHEAD} years ahead."})


def _check_day(day: date) -> None:
    if day > now().date() + timedelta(days=366 * YEARS_AHEAD):
        raise ValidationError({"planned_day": f"Plan at most {YEARS_AHEAD} years ahead."})
    if over_everywhere(day) <= now():
        raise ValidationError({"planned_day": "That day has passed. Choose one still to come."})


def _save_change(actor: Member, session: GameSession) -> GameSession:
    session.revision += 1
    session.clean_fields()
    session.save()
    _announce(actor)
    return session


def _announce(actor: Member) -> None:
    """Open tables show the live session's title, and offer to start the planned ones."""
    event_for(actor.campaign, Event.Kind.SESSION).save()
