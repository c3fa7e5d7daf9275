from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.access.roles import require_gm
from campaigns.models import Invitation, Member


def invitations(viewer: Member) -> QuerySet[Invitation]:
    """All of them, the newest first. Their codes are for GMs alone."""
    require_gm(viewer)
    return viewer.campaign.invitations.select_related("claims").order_by("-created_at", "id")


def open_invitations(viewer: Member) -> QuerySet[Invitation]:
    unexpired = invitations(viewer).filter(revoked_at=None, expires_at__gt=timezone.now())
    return unexpired.exclude(max_uses__lte=F("uses")).exclude(created_by__user__is_active=False)


def invitations_resting_on(viewer: Member, member: Member) -> QuerySet[Invitation]:
    """The open ones that the member made or that offer their place. They end with the role."""
    return open_invitations(viewer).filter(Q(created_by=member) | Q(claims=member))


def get_invitation(viewer: Member, invitation_id: UUID) -> Invitation:
    return get_object_or_404(invitations(viewer), id=invitation_id)


def get_invitation_by_code(code: str) -> Invitation:
    """For whoever holds the link, open or not. Call it inside `guesses_counted`."""
    if not code.isprintable():
        raise Http404
    found = Invitation.objects.select_related("campaign", "claims", "created_by__user")
    return get_object_or_404(found, code=code, campaign__deleted_at=None)
