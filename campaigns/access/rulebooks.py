"""Every member may read every version of a campaign's rulebook."""

from django.db.models import QuerySet
from django.http import Http404

from campaigns.models import Campaign, Member, RulebookVersion


def why_no_rulebook(campaign: Campaign) -> str:
    return f"This campaign plays {campaign.rules.name}, which is built in and has no rulebook."


def rulebook_versions(viewer: Member) -> QuerySet[RulebookVersion]:
    """Newest first."""
    return viewer.campaign.rulebook_versions.select_related("author").order_by("-number")


def get_rulebook(viewer: Member, number: int | None = None) -> RulebookVersion:
    """The version with that number, or else the one in play."""
    versions = rulebook_versions(viewer)
    wanted = {"id": viewer.campaign.rulebook_id} if number is None else {"number": number}
    if (version := versions.filter(**wanted).first()) is None:
        raise Http404
    return version
