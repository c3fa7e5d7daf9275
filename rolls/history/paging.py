"""Pages of rolls by keyset. A cursor is the id of the last roll that the viewer received."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_
from typing import TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Exists, Model, OuterRef, Q, QuerySet

from campaigns.models import Member
from rolls.access.rolls import with_record
from rolls.access.visibility import Level, sees_at_least, told_in_private
from rolls.models import Amendment, Roll
from rolls.models.audiences import OPEN, Audience

CURSOR = "cursor"
PAGE_SIZE = 50

Place = tuple[datetime, UUID]
M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Page:
    rolls: list[Roll]  # With their sessions and all that `see` reads.
    next_cursor: UUID | None


def page_of(
    viewer: Member, rolls: QuerySet[Roll], cursor: str | None = None, *, size: int = PAGE_SIZE
) -> Page:
    """A page of the viewer's `rolls`. A bad cursor is a `ValidationError` keyed `cursor`."""
    place = _place_of(cursor, [viewer]) if cursor else None
    return _page(beyond(rolls, place), size)


def page_across(
    selections: Mapping[Member, QuerySet[Roll]], cursor: str | None = None, *, size: int = PAGE_SIZE
) -> Page:
    """The same for one person's rolls in several campaigns, newest first."""
    place = _place_of(cursor, list(selections)) if cursor else None
    page = _page(newest_across(selections, place, size + 1), size)
    campaigns = {viewer.campaign_id: viewer.campaign for viewer in selections}
    for roll in page.rolls:
        roll.campaign = campaigns[roll.campaign_id]
    return page


def newest_across(
    selections: Mapping[Member, QuerySet[Roll]], place: Place | None, count: int
) -> QuerySet[Roll]:
    """The rolls past a place, in order. Only the first `count` of them are sure to be there."""
    found = [beyond(rolls, place) for rolls in selections.values()]
    if len(found) <= 1:
        return found[0] if found else Roll.objects.none()
    # Each campaign's index gives its own newest, so that only these few need sorting.
    first, *others = (rolls.values("id")[:count] for rolls in found)
    return beyond(Roll.objects.filter(id__in=first.union(*others, all=True)), None)


def beyond(
    rows: QuerySet[M], place: Place | None, *, oldest_first: bool = False, by: str = "created_at"
) -> QuerySet[M]:
    """The rows in order, from just past a place."""
    rows = rows.order_by(*((by, "id") if oldest_first else (f"-{by}", "-id")))
    if place is None:
        return rows
    moment, row_id = place
    if oldest_first:
        return rows.filter(**{f"{by}__gte": moment}).exclude(**{by: moment}, id__lte=row_id)
    return rows.filter(**{f"{by}__lte": moment}).exclude(**{by: moment}, id__gte=row_id)


def _page(rolls: QuerySet[Roll], size: int) -> Page:
    found = list(with_record(rolls.select_related("session"))[: size + 1])
    return Page(found[:size], found[size - 1].id if len(found) > size else None)


def _place_of(cursor: str, viewers: Sequence[Member]) -> Place:
    """A roll that was always secret gets the answer that a made-up id gets."""
    known = Roll.objects.filter(reduce(or_, map(ever_visible, viewers), Q(id__in=[])))
    try:
        return known.values_list("created_at", "id").get(id=UUID(cursor))
    except (ValueError, Roll.DoesNotExist):
        problem = "There is no such place in this history. Start again from the first page."
        raise ValidationError({CURSOR: problem}) from None


def ever_visible(viewer: Member) -> Q:
    """A GM may hide the last roll of a page while someone is reading it."""
    in_campaign = Q(campaign=viewer.campaign_id)
    if viewer.is_gm:
        return in_campaign
    earlier = Amendment.objects.filter(roll=OuterRef("id"))
    was_open = Exists(earlier.filter(before__audience__in=OPEN))
    was_private = Exists(earlier.filter(before__audience=Audience.PRIVATE))
    was_blind = Exists(earlier.filter(before__audience=Audience.BLIND))
    was_theirs = Q(was_private, told_in_private(viewer)) | Q(
        was_blind, players__contains=[viewer.id]
    )
    return in_campaign & (sees_at_least(viewer, Level.THAT_THEY_ROLLED) | was_open | was_theirs)
