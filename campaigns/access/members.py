from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns.models import Member


def memberships(user: User) -> QuerySet[Member]:
    """The user's places in campaigns. To them, no other campaign exists."""
    return Member.objects.filter(user=user, left_at=None, campaign__deleted_at=None).select_related(
        "campaign"
    )


def get_viewer(user: User, campaign_id: UUID) -> Member:
    return get_object_or_404(memberships(user), campaign=campaign_id)


def current_members(viewer: Member) -> QuerySet[Member]:
    return viewer.campaign.members.filter(left_at=None).order_by("role", "name", "id")
