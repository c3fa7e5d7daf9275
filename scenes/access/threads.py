"""Who knows of a thread: GMs and, once it is shared, whoever sees its roll's outcome."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.models import Campaign, Member
from rolls.access.roll_view import see
from rolls.access.rolls import with_record
from rolls.access.visibility import Level, sees_at_least
from scenes.models import Thread


@dataclass(frozen=True)
class SeenThread:
    id: UUID
    campaign_id: UUID
    kind: str
    text: str
    shared: bool
    created_at: datetime
    settled_at: datetime | None
    roll_id: UUID
    roll_url: str
    roll_title: str
    since: str  # What has become of the roll, if it no longer says what it did.
    can_change: bool

    @property
    def url(self) -> str:
        """Its buttons add a verb."""
        return f"{reverse('threads', args=[self.campaign_id])}{self.id}/"


def visible_threads(viewer: Member, *, settled: bool | None = None) -> QuerySet[Thread]:
    """The newest first."""
    threads = viewer.campaign.threads.order_by("-created_at", "-id")
    if settled is not None:
        threads = threads.filter(settled_at__isnull=not settled)
    if viewer.is_gm:
        return threads
    return threads.filter(sees_at_least(viewer, Level.OUTCOME, "roll__"), shared=True)


def get_thread(viewer: Member, thread_id: UUID) -> Thread:
    return get_object_or_404(visible_threads(viewer), id=thread_id)


def with_rolls(campaign: Campaign, threads: Iterable[Thread]) -> list[Thread]:
    """Load all that `see_thread` reads, in a fixed number of queries."""
    threads = list(threads)
    rolls = with_record(campaign.rolls.filter(id__in=[thread.roll_id for thread in threads]))
    by_id = {roll.id: roll for roll in rolls}
    for thread in threads:
        thread.roll = by_id[thread.roll_id]
    return threads


def see_threads(threads: Iterable[Thread], viewer: Member) -> list[SeenThread]:
    loaded = with_rolls(viewer.campaign, threads)
    return [seen for thread in loaded if (seen := see_thread(thread, viewer))]


def see_thread(thread: Thread, viewer: Member) -> SeenThread | None:
    roll = see(thread.roll, viewer)
    if not (roll and roll.level >= Level.OUTCOME and (viewer.is_gm or thread.shared)):
        return None
    since = "The roll is void" if roll.voided else ""
    if not since and roll.outcome and roll.outcome.key != thread.outcome:
        since = f"The outcome is now {roll.outcome.label}"
    return SeenThread(
        id=thread.id,
        campaign_id=thread.campaign_id,
        kind=thread.kind,
        text=thread.text,
        shared=thread.shared,
        created_at=thread.created_at,
        settled_at=thread.settled_at,
        roll_id=roll.id,
        roll_url=roll.url,
        roll_title=f"{roll.who}: {roll.title}",
        since=since,
        can_change=viewer.can_run,
    )
