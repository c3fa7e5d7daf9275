"""Awards. Only players' characters get them, and so every member sees them all."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.access.journal import Subject
from campaigns.models import Member
from scenes.models import Award, AwardShare

AWARD_CAUSE = "award"


def visible_awards(viewer: Member) -> QuerySet[Award]:
    """The newest first, with their shares. Those that were undone are among them."""
    shares = AwardShare.objects.select_related("character").order_by("character__name", "id")
    named = shares.only("award", "amount", "character__name", "character__campaign")
    awards = viewer.campaign.awards.select_related("author", "session")
    return awards.prefetch_related(Prefetch("shares", named)).order_by("-created_at", "-id")


def get_award(viewer: Member, award_id: UUID) -> Award:
    return get_object_or_404(visible_awards(viewer), id=award_id)


def awards_as_causes(viewer: Member, ids: Collection[UUID]) -> dict[UUID, Subject]:
    awards = viewer.campaign.awards.filter(id__in=ids).select_related("session")
    return {
        each.id: Subject(f"Award: {each.reason or each}", each.get_absolute_url(), each.session)
        for each in awards
    }
