"""Who learns what of an imported log.

A GM's figures cover all of its posts. Anyone else's cover the open ones that are not hidden, and a
batch without any does not exist for them.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, Max, Min, OuterRef, Q, QuerySet, Sum
from django.shortcuts import get_object_or_404

from campaigns.access.sessions import played_sessions
from campaigns.models import GameSession, Member
from rolls.statistics.fairness import DieReport
from scenes.access.posts import readable_posts
from scenes.models import Batch, SpeakerCount
from scenes.models.posts import NARRATOR


@dataclass(frozen=True)
class ForGms:
    file_name: str
    messages: int  # The private and the hidden ones.
    unreadable_count: int
    unreadable: Sequence[str]


@dataclass(frozen=True)
class SeenBatch:
    id: UUID
    url: str
    tool: str
    imported_by: str
    created_at: datetime
    for_gms: ForGms | None
    messages: int = 0
    rolls: int = 0
    first_at: datetime | None = None
    last_at: datetime | None = None


@dataclass(frozen=True)
class SeenSpeaker:
    name: str  # As the other tool had it.
    messages: int
    rolls: int
    dice: tuple[DieReport, ...]  # The most thrown first.


@dataclass(frozen=True)
class WholeBatch:
    summary: SeenBatch
    first_post_id: UUID | None
    sessions: Sequence[GameSession]
    speakers: Sequence[SeenSpeaker]  # Those with most messages first.
    dice: tuple[DieReport, ...]  # Everyone's together.


def visible_batches(viewer: Member) -> QuerySet[Batch]:
    """The latest to be imported first."""
    batches = viewer.campaign.batches.select_related("imported_by").order_by("-created_at", "-id")
    has_posts = Exists(_counts(viewer).filter(speaker__batch=OuterRef("id")))
    return batches if viewer.is_gm else batches.filter(has_posts)


def get_batch(viewer: Member, batch_id: UUID) -> Batch:
    return get_object_or_404(visible_batches(viewer), id=batch_id)


def see_batches(batches: Iterable[Batch], viewer: Member) -> list[SeenBatch]:
    """They come from `visible_batches`."""
    batches = list(batches)
    sums = (
        _counts(viewer)
        .filter(speaker__batch__in=batches)
        .values_list("speaker__batch")
        .annotate(
            for_gms=Sum("posts", filter=Q(is_open=False), default=0),
            messages=Sum("posts"),
            all_rolls=Sum("rolls"),
            first=Min("first_at"),
            last=Max("last_at"),
        )
    )
    figures = {batch_id: others for batch_id, *others in sums}

    def seen(batch: Batch) -> SeenBatch:
        closed, *counted = figures.get(batch.id, [0])
        for_gms = ForGms(batch.file_name, closed, batch.unreadable_count, batch.unreadable)
        return SeenBatch(
            batch.id,
            batch.get_absolute_url(),
            batch.tool,
            batch.imported_by.name,
            batch.created_at,
            for_gms if viewer.is_gm else None,
            *counted,
        )

    return [*map(seen, batches)]


def see_whole_batch(batch: Batch, viewer: Member) -> WholeBatch:
    (summary,) = see_batches([batch], viewer)
    counts = list(_counts(viewer).filter(speaker__batch=batch).select_related("speaker"))
    return WholeBatch(
        summary,
        first_post_id=_first_post_id(batch, viewer, summary.first_at) if summary.first_at else None,
        sessions=list(played_sessions(viewer).filter(id__in=batch.sessions).reverse()),
        speakers=_speakers(counts),
        dice=_dice(counts),
    )


def _first_post_id(batch: Batch, viewer: Member, first_at: datetime) -> UUID | None:
    posts = readable_posts(viewer).filter(told_by__batch=batch, created_at=first_at)
    return posts.values_list("id", flat=True).last()


def _counts(viewer: Member) -> QuerySet[SpeakerCount]:
    return SpeakerCount.objects.all() if viewer.is_gm else SpeakerCount.objects.filter(is_open=True)


def _speakers(counts: Iterable[SpeakerCount]) -> list[SeenSpeaker]:
    by_name = defaultdict(list)
    for count in counts:
        by_name[count.speaker.name].append(count)
    speakers = (
        SeenSpeaker(
            name or NARRATOR,
            sum(each.posts for each in theirs),
            sum(each.rolls for each in theirs),
            _dice(theirs),
        )
        for name, theirs in by_name.items()
    )
    return sorted(speakers, key=lambda each: (-each.messages, each.name))


def _dice(counts: Iterable[SpeakerCount]) -> tuple[DieReport, ...]:
    by_kind = defaultdict(list)
    for count in counts:
        for faces, fallen in count.faces.items():
            by_kind[int(faces)].append(fallen)
    reports = (
        DieReport(faces, typed=False, counts=tuple(map(sum, zip(*fallen, strict=True))))
        for faces, fallen in by_kind.items()
    )
    # Hiding a post can leave a kind of die with no throw, and that must leave no trace.
    thrown = (each for each in reports if each.throws)
    return tuple(sorted(thrown, key=lambda each: (-each.throws, each.faces)))
