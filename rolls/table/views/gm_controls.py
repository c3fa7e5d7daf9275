"""The GM's small controls on the table. The stream brings their results to every screen."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.policies import PageRequest
from campaigns.access.sessions import upcoming_sessions
from campaigns.actions.luck import luck_grant
from campaigns.actions.sessions import scene_set, session_end, session_start
from campaigns.models import Member
from campaigns.policies import gms_only
from rolls.access.rosters import Roster
from rolls.live.patches import attempt, outcome_of
from rolls.table.party import party_of

TODAY = timedelta(hours=12)


@gms_only
@require_POST
def table_start(request: PageRequest, viewer: Member) -> HttpResponse:
    """Start today's planned session, or else a new one."""
    now = timezone.now()
    due = upcoming_sessions(viewer).filter(planned_for__range=(now - TODAY, now + TODAY))
    session_id = due.values_list("id", flat=True).first()
    return _run(request, viewer, lambda: session_start(actor=viewer, session_id=session_id))


@gms_only
@require_POST
def table_end(request: PageRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    return _run(request, viewer, lambda: session_end(actor=viewer, session_id=session_id))


@gms_only
@require_POST
def table_scene(request: PageRequest, viewer: Member) -> HttpResponse:
    scene = request.POST.get("scene", "")
    return _run(request, viewer, lambda: scene_set(actor=viewer, scene=scene))


@gms_only
@require_POST
def table_luck(request: PageRequest, viewer: Member, character_id: UUID) -> HttpResponse:
    return _run(request, viewer, lambda: luck_grant(actor=viewer, character_id=character_id))


def _run(request: PageRequest, viewer: Member, action: Callable[[], object]) -> HttpResponse:
    failure = attempt(action)
    viewer.campaign.refresh_from_db()
    return outcome_of(request, viewer, failure, party=party_of(Roster(viewer)))
