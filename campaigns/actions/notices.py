"""A notice is counted without asking its kind, so the write that ends its cause must clear it."""

from collections.abc import Collection, Iterable
from datetime import datetime
from uuid import UUID

from accounts.models import User
from campaigns.actions.locking import now
from campaigns.models import Campaign, Notice
from campaigns.notices.kinds import NOTICE_KINDS


def notices_add(
    kind: str, subject: UUID, members: Iterable[UUID], *, expires_at: datetime | None = None
) -> None:
    """Tell these members, unless they have been told. The caller holds the campaign's lock.

    One query, or none for nobody.
    """
    if kind not in NOTICE_KINDS:
        raise LookupError(f"No kind of notice is registered as “{kind}”.")
    notices = [
        Notice(member_id=each, kind=kind, subject=subject, created_at=now(), expires_at=expires_at)
        for each in set(members)
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)


def notices_set(campaign: Campaign, kind: str, subject: UUID, members: Iterable[UUID]) -> None:
    """Leave exactly these members with this notice. The caller holds the campaign's lock."""
    members = set(members)
    notices = Notice.objects.filter(member__campaign=campaign, kind=kind, subject=subject)
    notices.exclude(member__in=members).delete()
    notices_add(kind, subject, members)


def notices_read(*, user: User, subjects: Collection[UUID]) -> None:
    """They have seen these things for themselves."""
    unread = Notice.objects.filter(member__user=user, read_at=None)
    unread.filter(subject__in=subjects).update(read_at=now())
