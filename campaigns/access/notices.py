"""A notice is worded when it is shown, so it never says more than its reader may see by then."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import TypeVar
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Notice, Role
from campaigns.notices.kinds import NOTICE_KINDS, waiting_kinds

Row = TypeVar("Row")


@dataclass(frozen=True)
class SeenNotice:
    id: UUID
    kind: str
    campaign: Campaign
    subject: UUID
    text: str
    url: str
    created_at: datetime
    is_read: bool
    public_text: str  # What a spectator may be told. Empty if even the fact is secret.


@dataclass(frozen=True)
class Unread:
    by_campaign: Mapping[UUID, int]

    @property
    def count(self) -> int:
        return sum(self.by_campaign.values())


def standing_notices() -> QuerySet[Notice]:
    """Everyone's, newest first. Those of an archived or deleted campaign wait for its return."""
    notices = _unexpired(_of_members_in_play())
    return notices.select_related("member__campaign").order_by("-created_at", "id")


def unread_notices() -> QuerySet[Notice]:
    """Those of every account that can sign in."""
    return standing_notices().filter(read_at=None, member__user__is_active=True)


def notices_of(user: User) -> QuerySet[Notice]:
    return standing_notices().filter(member__user=user)


def unread_counts(user: User | AnonymousUser) -> Unread:
    if not user.is_authenticated:
        return Unread({})
    return Unread(dict(_unexpired(_unread_by_campaign()).filter(member__user=user.id)))


def see_notices(notices: Iterable[Notice]) -> list[SeenNotice]:
    """Each as its own member may see it now, with times in the active zone."""
    notices = list(notices)
    subjects: dict[tuple[Member, str], list[UUID]] = defaultdict(list)
    for notice in notices:
        subjects[notice.member, notice.kind].append(notice.subject)
    worded = {
        (member, kind): NOTICE_KINDS[kind].word(member, ids)
        for (member, kind), ids in subjects.items()
    }
    return [
        SeenNotice(
            id=notice.id,
            kind=notice.kind,
            campaign=notice.member.campaign,
            subject=notice.subject,
            text=wording.text,
            url=wording.url,
            created_at=notice.created_at,
            is_read=notice.read_at is not None,
            public_text=wording.public_text,
        )
        for notice in notices
        if (wording := worded[notice.member, notice.kind].get(notice.subject))
    ]


def _of_members_in_play() -> QuerySet[Notice]:
    notices = Notice.objects.filter(
        member__left_at=None, member__campaign__archived_at=None, member__campaign__deleted_at=None
    )
    # A spectator may still have a character, but nothing waits for them.
    return notices.exclude(kind__in=waiting_kinds(), member__role=Role.SPECTATOR)


@cache  # Every page asks, and composing it would be half of the asking.
def _unread_by_campaign() -> QuerySet[Notice, tuple[UUID, int]]:
    unread = _of_members_in_play().filter(read_at=None)
    return unread.values_list("member__campaign").annotate(Count("id"))


def _unexpired(notices: QuerySet[Notice, Row]) -> QuerySet[Notice, Row]:
    return notices.filter(Q(expires_at=None) | Q(expires_at__gt=timezone.now()))
