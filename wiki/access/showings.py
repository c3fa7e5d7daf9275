"""Who sees what a GM has shown: everyone, or one member and the GMs."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.shortcuts import get_object_or_404

from campaigns.access.members import current_members
from campaigns.access.notes import may_read
from campaigns.excerpts import excerpt_of
from campaigns.models import Member, Note, Role
from wiki.models import Picture, PictureUse, Showing
from wiki.pictures.addresses import EMBEDDED, pictures_in

UNCAPTIONED = "A picture"


class Person(NamedTuple):
    id: UUID
    name: str


@dataclass(frozen=True)
class SeenShowing:
    """Of a page it has only the open text, for a GM too."""

    id: UUID
    campaign_id: UUID
    created_at: datetime
    shown_by: Person
    to: Person | None
    page_id: UUID | None
    title: str
    excerpt: str
    url: str
    picture: Picture | None  # Of a page, the first that its readers see.
    is_on_display: bool
    is_linked: bool  # A link on the shared display would open its GM's view.
    can_change: bool


def onlookers(viewer: Member) -> QuerySet[Member]:
    """Those to whom something can be shown alone."""
    return current_members(viewer).exclude(role=Role.GM)


def visible_showings(viewer: Member) -> QuerySet[Showing]:
    showings = Showing.objects.filter(campaign=viewer.campaign_id).order_by("-created_at", "-id")
    if viewer.is_gm:
        return showings
    return showings.filter(Q(to=None) | Q(to=viewer.id), Q(page=None) | may_read(viewer, "page__"))


def get_showing(viewer: Member, showing_id: UUID) -> Showing:
    return get_object_or_404(visible_showings(viewer), id=showing_id)


def with_subjects(showings: Iterable[Showing]) -> list[Showing]:
    """Load together all that `see_showing` reads."""
    showings = list(showings)
    uses = PictureUse.objects.filter(is_secret=False).select_related("picture")
    prefetch_related_objects(
        showings,
        "shown_by",
        "to",
        Prefetch("picture", Picture.objects.defer("image")),
        Prefetch("page", Note.objects.defer("search_text", "open_search_text")),
        Prefetch("page__pictureuses", uses.defer("picture__image")),
    )
    return showings


def see_showing(showing: Showing, viewer: Member) -> SeenShowing:
    """Of one that is visible to them."""
    with_subjects([showing])
    page, to = showing.page, showing.to
    picture = _first_picture(page) if page else showing.picture
    return SeenShowing(
        id=showing.id,
        campaign_id=showing.campaign_id,
        created_at=showing.created_at,
        shown_by=Person(showing.shown_by_id, showing.shown_by.name),
        to=Person(to.id, to.name) if to else None,
        page_id=showing.page_id,
        title=page.title if page else showing.caption or UNCAPTIONED,
        excerpt=excerpt_of(EMBEDDED.sub("", page.open_text)) if page else "",
        url=page.get_absolute_url() if page else picture.page_url if picture else "",
        picture=picture,
        is_on_display=showing.is_on_display,
        is_linked=viewer.user_id is not None,
        can_change=viewer.can_run,
    )


def _first_picture(page: Note) -> Picture | None:
    shown = {use.picture_id: use.picture for use in page.pictureuses.all()}
    return next((shown[each] for each in pictures_in(page.open_text) if each in shown), None)
