"""A notice is counted without asking its kind, so the write that ends its cause must clear it.

Whoever adds, clears or reviews notices holds the campaign's lock. Reading them takes none.
"""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from campaigns.access.notices import see_notices
from campaigns.actions.locking import now
from campaigns.models import Campaign, Member, Notice
from campaigns.notices.kinds import NOTICE_KINDS, waiting_kinds

KEPT_ONCE_READ = timedelta(days=30)
KEPT_UNREAD = timedelta(days=90)
WORDED_AT_ONCE = 200


def notices_add(
    kind: str,
    subject: UUID,
    members: Iterable[UUID],
    *,
    actor: Member | None = None,
    expires_at: datetime | None = None,
) -> None:
    """Tell these members, unless they have been told. One query, or none for nobody.

    If the `actor` is among them, theirs starts as read.
    """
    if kind not in NOTICE_KINDS:
        raise LookupError(f"No kind of notice is registered as “{kind}”.")
    notices = [
        Notice(kind=kind, subject=subject, expires_at=expires_at, **_as_news(member, actor))
        for member in set(members)
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)


def notices_set(campaign: Campaign, kind: str, subject: UUID, members: Iterable[UUID]) -> None:
    """Leave exactly these members with this notice."""
    members = set(members)
    notices = Notice.objects.filter(member__campaign=campaign, kind=kind, subject=subject)
    notices.exclude(member__in=members).delete()
    notices_add(kind, subject, members)


def notices_clear(subject: UUID, *, kind: str | None = None, keep: Collection[UUID] = ()) -> None:
    """Take back what was told of a subject, except from the members to `keep`. One query."""
    notices = Notice.objects.filter(subject=subject).exclude(member__in=keep)
    (notices.filter(kind=kind) if kind else notices).delete()


def notice_pass(kind: str, subject: UUID, member: UUID, *, actor: Member) -> None:
    """Move a notice that one member has at a time, as a new one. One query, if someone had it."""
    held = Notice.objects.filter(kind=kind, subject=subject)
    if not held.update(id=uuid4(), **_as_news(member, actor)):
        notices_add(kind, subject, [member], actor=actor)


def notices_review(campaign: Campaign) -> None:
    """Work out afresh for whom things wait, as when a character or a role changes hands."""
    due = {
        (key, subject, member)
        for key, kind in NOTICE_KINDS.items()
        if kind.due
        for subject, member in kind.due(campaign)
    }
    notices = Notice.objects.filter(member__campaign=campaign, kind__in=waiting_kinds())
    held = {row[1:]: row[0] for row in notices.values_list("id", "kind", "subject", "member")}
    Notice.objects.filter(id__in=[held[each] for each in held.keys() - due]).delete()
    Notice.objects.bulk_create(
        Notice(kind=kind, subject=subject, **_as_news(member))
        for kind, subject, member in due - held.keys()
    )


def notices_follow_role(member: Member) -> None:
    """With another role, other things wait for a member, and some are no longer theirs to see."""
    notices_review(member.campaign)
    notices = member.notices.exclude(kind__in=waiting_kinds()).order_by("id")
    unseen: set[UUID] = set()
    for page in Paginator(notices, WORDED_AT_ONCE):
        unseen |= {each.id for each in page} - {each.id for each in see_notices(page)}
    notices.filter(id__in=unseen).delete()


def notices_read(
    *, user: User, subjects: Collection[UUID], campaign_id: UUID | None = None
) -> None:
    """They have seen these things for themselves."""
    theirs = Notice.objects.filter(member__user=user, subject__in=subjects)
    notices_mark_read(theirs.filter(member__campaign=campaign_id) if campaign_id else theirs)


def notices_mark_read(notices: QuerySet[Notice]) -> None:
    notices.filter(read_at=None).update(read_at=now())


def notices_prune() -> None:
    """What still waits stays, however old."""
    old = Q(read_at__lt=now() - KEPT_ONCE_READ) | Q(created_at__lt=now() - KEPT_UNREAD)
    over = Q(expires_at__lt=now()) | (old & ~Q(kind__in=waiting_kinds()))
    Notice.objects.filter(over).delete()


def notices_catch_up() -> None:
    """Tell of what was already waiting when the site was upgraded or restored."""
    campaigns = Campaign.objects.filter(deleted_at=None)
    told = Notice.objects.filter(kind__in=waiting_kinds())
    concerned = set(told.values_list("member__campaign", flat=True).distinct())
    for kind in waiting_kinds():
        concerned.update(campaigns.filter(NOTICE_KINDS[kind].due_in).values_list("id", flat=True))
    for campaign_id in concerned:
        with transaction.atomic():
            if campaign := campaigns.filter(id=campaign_id).select_for_update(no_key=True).first():
                notices_review(campaign)


def _as_news(member: UUID, actor: Member | None = None) -> dict[str, object]:
    """Dated by the wall, since the campaign's clock would betray secret rolls."""
    return {
        "member_id": member,
        "created_at": now(),
        "read_at": now() if actor and actor.id == member else None,
        "mailed_at": None,
        "pinged_at": None,
    }
