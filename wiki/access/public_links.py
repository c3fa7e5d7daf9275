"""A public link's address is for GMs. Whoever has it reads as an onlooker."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.access.notes import may_read
from campaigns.access.roles import require_gm
from campaigns.models import Campaign, GameSession, Member, Note
from campaigns.models.notes import SEARCH_FIELDS
from rolls.access.visibility import onlooker
from wiki.models import PublicLink
from wiki.models.public_links import PUBLIC_LINKS_TOOL

PAGE_SEARCH_FIELDS = [f"page__{name}" for name in SEARCH_FIELDS]


def public_links(viewer: Member) -> QuerySet[PublicLink]:
    """The newest first."""
    require_gm(viewer)
    links = viewer.campaign.public_links.select_related("page", "session")
    return links.defer("page__body", *PAGE_SEARCH_FIELDS).order_by("-created_at", "-id")


def get_public_link(viewer: Member, link_id: UUID) -> PublicLink:
    return get_object_or_404(public_links(viewer), id=link_id)


def link_to(viewer: Member, subject: Note | GameSession) -> PublicLink | None:
    return public_links(viewer).filter(_leading_to(subject)).first()


def is_public(viewer: Member, subject: Note | GameSession) -> bool:
    """Every member may know, since it is their words that strangers read."""
    campaign = viewer.campaign
    if PUBLIC_LINKS_TOOL not in campaign.tools_used:
        return False
    return campaign.public_links.filter(_leading_to(subject)).exists()


def working_link(secret: str) -> PublicLink | None:
    """Closing its subject deletes a link. This holds even if some write were to forget that."""
    is_open = may_read(onlooker(Campaign()), "page__") | Q(session__started_at__isnull=False)
    links = PublicLink.objects.filter(is_open, secret=secret, campaign__deleted_at=None)
    return links.select_related("campaign", "page", "session").defer(*PAGE_SEARCH_FIELDS).first()


def _leading_to(subject: Note | GameSession) -> Q:
    return Q(page=subject) if isinstance(subject, Note) else Q(session=subject)
