"""The sides that open requests still wait for, counted without loading them.

These are `see_request`'s rules as queries. `tests/secrecy/test_outstanding.py` holds the two equal.
"""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from campaigns.models import Member
from rolls.models import Audience, RequestSide
from rolls.models.audiences import OPEN, PERSONAL


class Outstanding(NamedTuple):
    request_id: UUID
    own: int  # The sides that ask the viewer.
    others: int


def outstanding(viewer: Member) -> list[Outstanding]:
    """For each request in which the viewer sees a side waiting, the newest first."""
    sides = unanswered_sides().filter(_shown(viewer), request__campaign=viewer.campaign_id)
    counted = sides.values("request").annotate(
        own=Count("id", filter=asks(viewer)), all=Count("id")
    )
    rows = counted.order_by("-request__created_at").values_list("request", "own", "all")
    return [Outstanding(request_id, own, total - own) for request_id, own, total in rows]


def unanswered_sides() -> QuerySet[RequestSide]:
    return RequestSide.objects.filter(request__closed_at=None, confirmed_by=None)


def left_unanswered(viewer: Member) -> Exists:
    """Among requests, those that the viewer sees as open or as cancelled, and not as answered.

    Others' sides in a secret test must not show through its state.
    """
    sides = RequestSide.objects.filter(request=OuterRef("id"), confirmed_by=None)
    if viewer.is_gm:
        return Exists(sides)
    theirs = Q(request__cancelled=False, character__player=viewer.id)
    theirs |= Q(played_by=viewer.id) | Q(entered_by=viewer.id)
    return Exists(sides.filter(theirs | Q(request__opposed=True) | Q(request__audience__in=OPEN)))


def asks(viewer: Member) -> Q:
    """Among unanswered sides, those for which `asks_viewer` holds."""
    if not viewer.can_play:
        return Q(id__in=[])
    if not viewer.is_gm:
        return _played_by(viewer)
    nobodys = Q(character__player=None, entered_by=None)
    return _played_by(viewer) | Q(nobodys, request__opposed=True)


def _played_by(viewer: Member) -> Q:
    waits = Q(confirmed_by=None, character__player=viewer.id)
    return waits | Q(played_by=viewer.id) | Q(entered_by=viewer.id)


def _shown(viewer: Member) -> Q:
    if viewer.is_gm:
        return Q()
    theirs = RequestSide.objects.filter(_played_by(viewer), request=OuterRef("request"))
    faces_them = Q(Exists(theirs), position=0) | Q(Exists(theirs.filter(position=0)))
    return (
        Q(request__audience__in=OPEN)
        | Q(_played_by(viewer), request__audience__in=PERSONAL)
        | Q(faces_them, request__audience=Audience.PRIVATE, request__opposed=True)
    )
