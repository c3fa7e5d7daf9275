"""A notice is worded when it is shown, so it never says more than its reader may see by then."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Notice
from campaigns.notices.kinds import NOTICE_KINDS


@dataclass(frozen=True)
class SeenNotice:
    id: UUID
    kind: str
    campaign: Campaign
    text: str
    url: str
    created_at: datetime
    is_read: bool
    public_text: str  # What a spectator may be told. Empty if even the fact is secret.


def standing_notices() -> QuerySet[Notice]:
    """Everyone's, newest first. Those of an archived or deleted campaign wait for its return."""
    notices = Notice.objects.filter(
        Q(expires_at=None) | Q(expires_at__gt=timezone.now()),
        member__left_at=None,
        member__campaign__archived_at=None,
        member__campaign__deleted_at=None,
    )
    return notices.select_related("member__campaign").order_by("-created_at", "id")


def unread_notices() -> QuerySet[Notice]:
    """Those of every account that can sign in."""
    return standing_notices().filter(read_at=None, member__user__is_active=True)


def notices_of(user: User) -> QuerySet[Notice]:
    return standing_notices().filter(member__user=user)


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
            text=wording.text,
            url=wording.url,
            created_at=notice.created_at,
            is_read=notice.read_at is not None,
            public_text=wording.public_text,
        )
        for notice in notices
        if (wording := worded[notice.member, notice.kind].get(notice.subject))
    ]
