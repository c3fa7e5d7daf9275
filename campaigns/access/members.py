from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from campaigns import sql
from campaigns.models import Campaign, Member, Role

RESTORABLE_FOR = timedelta(days=30)

MEMBERSHIP = f"""
    SELECT {sql.columns(Member)}, {sql.columns(Campaign)}
    FROM campaigns_member JOIN campaigns_campaign ON campaigns_campaign.id = campaign_id
    WHERE user_id = %s AND campaign_id = %s AND left_at IS NULL AND deleted_at IS NULL
"""


class MemberGone(Http404):
    """Its message says what has become of them, and is for a GM."""


def memberships(user: User) -> QuerySet[Member]:
    """The user's places in campaigns. To them, no other campaign exists."""
    return Member.objects.filter(user=user, left_at=None, campaign__deleted_at=None).select_related(
        "campaign"
    )


def get_viewer(user: User, campaign_id: UUID) -> Member:
    """One of `memberships`."""
    row = sql.row_or_404(MEMBERSHIP, user.id, campaign_id)
    viewer = sql.take(Member, row)
    viewer.campaign = sql.take(Campaign, row)
    return viewer


def current_members(viewer: Member) -> QuerySet[Member]:
    return viewer.campaign.members.filter(left_at=None).order_by("role", "name", "id")


def gm_ids(campaign: Campaign) -> "QuerySet[Member, UUID]":
    return campaign.members.filter(left_at=None, role=Role.GM).values_list("id", flat=True)


def get_member(viewer: Member, member_id: UUID) -> Member:
    member = get_object_or_404(viewer.campaign.members, id=member_id)
    if member.left_at:
        raise MemberGone(member.why_gone) if viewer.is_gm else Http404
    return member


def is_last_gm(member: Member) -> bool:
    """A GM who cannot sign in, being unclaimed or disabled, does not count as another."""
    others = current_members(member).filter(role=Role.GM, user__is_active=True)
    return member.is_gm and not others.exclude(id=member.id).exists()


def restorable_memberships(user: User) -> QuerySet[Member]:
    """The user's places as GM in deleted campaigns that can still be brought back."""
    since = timezone.now() - RESTORABLE_FOR
    places = user.members.filter(role=Role.GM, left_at=None, campaign__deleted_at__gt=since)
    return places.select_related("campaign").order_by("-campaign__deleted_at")


def why_shut_out(user: User, campaign_id: UUID) -> str:
    """Why a campaign no longer opens for someone who was in it. Nothing for anyone else."""
    place = user.members.filter(campaign=campaign_id).select_related("campaign").first()
    if place and place.left_at:
        cause = "A GM has removed you from" if place.was_removed else "You are no longer in"
        return f"{cause} this campaign. To come back, ask for a new invitation."
    if place and place.campaign.deleted_at:
        return "A GM has deleted this campaign."
    return ""
