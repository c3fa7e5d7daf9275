from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import GameSession, Member


def played_sessions(viewer: Member) -> QuerySet[GameSession]:
    """Those that have started, the latest first."""
    return viewer.campaign.sessions.exclude(started_at=None).order_by("-number")


def upcoming_sessions(viewer: Member) -> QuerySet[GameSession]:
    """Those that are planned and neither started nor cancelled, the soonest first."""
    planned = viewer.campaign.sessions.filter(started_at=None, cancelled_at=None)
    return planned.order_by("planned_for", "id")


def get_session(viewer: Member, session_id: UUID) -> GameSession:
    return get_object_or_404(viewer.campaign.sessions, id=session_id)
