from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.policies import SignedInRequest, signed_in
from accounts.tasks.access import recent_tasks
from campaigns.access import sessions
from campaigns.access.characters import party
from campaigns.access.members import memberships, restorable_memberships
from campaigns.access.notes import recaps
from campaigns.access.notices import unread_counts
from campaigns.access.polls import open_grids, polls_waiting_for
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.access.requests import waiting_for
from rolls.access.rolls import recent_rolls

RECENT_ROLLS = 4


@signed_in
def home(request: SignedInRequest) -> HttpResponse:
    user = request.user
    places = memberships(user).select_related("campaign__live_session").order_by("campaign__name")
    coming = sessions.coming_sessions(user).order_by("campaign", "planned_for").distinct("campaign")
    next_in = {session.campaign_id: session for session in coming}
    unread = unread_counts(user)
    context = {
        "unread": unread,  # The header shows it too, and need not count again.
        "current": [
            (member, next_in.get(member.campaign_id), unread.by_campaign.get(member.campaign_id, 0))
            for member in places
            if not member.campaign.archived_at
        ],
        "archived": [member.campaign for member in places if member.campaign.archived_at],
        "requests": waiting_for(user),
        "polls": polls_waiting_for(places),
        "tasks": list(recent_tasks(user)),
        "has_deleted": restorable_memberships(user).exists(),
        "unanswered": sessions.unanswered_sessions(user).order_by(
            "campaign__name", "campaign", "planned_for"
        ),
    }
    return TemplateResponse(request, "home/mine.html", context)


@members_only
def campaign_home(request: HttpRequest, viewer: Member) -> HttpResponse:
    session = sessions.next_session(viewer)
    ended = sessions.played_sessions(viewer).exclude(ended_at=None)
    context = {
        "party": party(viewer).select_related("player"),
        "plan": sessions.plans(viewer, [session])[0] if session else None,
        "polls": [grid for grid in open_grids(viewer.campaign) if grid.to_come],
        "rolls": recent_rolls(viewer, RECENT_ROLLS),
        "recap": recaps(viewer).exclude(session__ended_at=None).first(),
        "last_session": ended.first(),
    }
    return TemplateResponse(request, "home/campaign.html", context)
