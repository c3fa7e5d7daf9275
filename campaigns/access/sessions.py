from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from campaigns.access.members import current_members, memberships
from campaigns.models import GameSession, Member, Reply

# Evenings start late, so a plan stays the next session for this long after its time.
GRACE = timedelta(hours=12)


@dataclass(frozen=True)
class Plan:
    """A session with who is coming to it, as one member sees it."""

    session: GameSession
    my_answer: str | None
    members_by_answer: dict[str | None, list[Member]]

    @property
    def is_overdue(self) -> bool:
        planned_for = self.session.planned_for
        return planned_for is not None and planned_for < _overdue_before()

    @property
    def is_far_ahead(self) -> bool:
        planned_for = self.session.planned_for
        return planned_for is not None and planned_for > timezone.now() + GRACE

    @property
    def tally(self) -> list[tuple[str, list[Member]]]:
        labels: dict[str | None, str] = {**dict(Reply.Answer.choices), None: "No answer yet"}
        members = self.members_by_answer
        return [(label, members[answer]) for answer, label in labels.items() if answer in members]


def played_sessions(viewer: Member) -> QuerySet[GameSession]:
    """Those that have started, the latest first."""
    return viewer.campaign.sessions.exclude(started_at=None).order_by("-number")


def upcoming_sessions(viewer: Member) -> QuerySet[GameSession]:
    """Those that are planned and neither started nor cancelled, the soonest first."""
    planned = viewer.campaign.sessions.filter(started_at=None, cancelled_at=None)
    return planned.order_by("planned_for", "id")


def get_session(viewer: Member, session_id: UUID) -> GameSession:
    return get_object_or_404(viewer.campaign.sessions, id=session_id)


def why_start_stands(session: GameSession) -> str | None:
    """What keeps a GM from undoing this session's start. It counts secret rolls too."""
    if session.number is None:
        return f"{session} has not started."
    if session.rolls.exists():
        return f"{session} has rolls, so its start cannot be undone. Move them to another first."
    if session.campaign.sessions.filter(number__gt=session.number).exists():
        return f"Another session has started since {session}, so its start cannot be undone."
    return None


def cancelled_sessions(viewer: Member) -> QuerySet[GameSession]:
    """Those that were called off and would still be to come."""
    cancelled = viewer.campaign.sessions.exclude(cancelled_at=None)
    return cancelled.filter(planned_for__gte=_overdue_before()).order_by("planned_for", "id")


def next_session(viewer: Member) -> GameSession | None:
    return upcoming_sessions(viewer).filter(planned_for__gte=_overdue_before()).first()


def latest_start(viewer: Member) -> datetime | None:
    """The latest time that was planned, which tells the group's usual hour."""
    timed = viewer.campaign.sessions.filter(planned_day=None).exclude(planned_for=None)
    return timed.order_by("planned_for").values_list("planned_for", flat=True).last()


def attendees(viewer: Member, session: GameSession) -> QuerySet[Member]:
    """Those whom a GM has recorded as there, also if they have left since."""
    return viewer.campaign.members.filter(id__in=session.attended).order_by("role", "name", "id")


def possible_attendees(
    viewer: Member, session: GameSession, also: Collection[UUID]
) -> QuerySet[Member]:
    """All who had not left by its start. Someone may have sat in before they joined."""
    there = Q(left_at=None) | Q(left_at__gt=session.started_at) | Q(id__in=also)
    return viewer.campaign.members.filter(there, merged_into=None).order_by("role", "name", "id")


def plans(viewer: Member, sessions: Iterable[GameSession]) -> list[Plan]:
    """Add the answers of those who are still members."""
    sessions = list(sessions)
    members = list(current_members(viewer))
    replies = Reply.objects.filter(session__in=sessions)
    answers = {(reply.session_id, reply.member_id): reply.answer for reply in replies}

    def plan(session: GameSession) -> Plan:
        by_answer = defaultdict(list)
        for member in members:
            by_answer[answers.get((session.id, member.id))].append(member)
        return Plan(session, answers.get((session.id, viewer.id)), dict(by_answer))

    return [plan(session) for session in sessions]


def scheduled_sessions(user: User) -> QuerySet[GameSession]:
    """Every session ever planned in the user's campaigns that are not archived, earliest first."""
    campaigns = memberships(user).filter(campaign__archived_at=None).values("campaign")
    sessions = GameSession.objects.filter(campaign__in=campaigns)
    return sessions.exclude(planned_for=None).select_related("campaign").order_by("planned_for")


def coming_sessions(user: User) -> QuerySet[GameSession]:
    return scheduled_sessions(user).filter(
        started_at=None, cancelled_at=None, planned_for__gte=_overdue_before()
    )


def unanswered_sessions(user: User) -> QuerySet[GameSession]:
    return coming_sessions(user).exclude(replies__member__user=user)


def _overdue_before() -> datetime:
    return timezone.now() - GRACE
