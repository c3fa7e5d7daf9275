"""Files that are sent while they are being written, a batch of rows at a time."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone

from accounts.connections import release_connection
from accounts.queues import DOWNLOAD_BATCHES
from accounts.turns import slow_work, turn_in
from campaigns.access.members import get_viewer
from campaigns.downloads import attachment
from campaigns.models import GameSession, Member
from rolls.access.amendments import SeenAmendment, see_amendments
from rolls.access.loading import load_shared
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import with_record
from rolls.history.log import Entry, as_markdown, read_record
from rolls.history.paging import newest_across
from rolls.models import Amendment, Roll

BATCH_SIZE = 250
UNSEEN = ("search_open", "search_secret", "odds_key", "dice_outcome", "saved_test")

Chunks = Iterator[str | bytes]


class ExportedRoll(NamedTuple):
    """All that a download says of one roll."""

    campaign: str
    session: GameSession | None
    roll: SeenRoll
    amendments: list[SeenAmendment]
    first_rolled_at: datetime | None  # Of a reroll, the time of the roll that it replaces.
    time: datetime  # In the reader's zone.


Batches = Iterable[Sequence[ExportedRoll]]


@dataclass(frozen=True)
class Format:
    extension: str
    content_type: str
    write: Callable[[Batches], Chunks]


def roll_batches(selections: Mapping[Member, QuerySet[Roll]]) -> Batches:
    """The rolls of one campaign or of several, newest first."""
    place = None
    while True:
        viewers = [_as_they_are_now(viewer) for viewer in selections]
        rolls = _batch_of(newest_across(selections, place, BATCH_SIZE), viewers)
        yield exported_rolls(viewers, rolls)
        for roll in rolls:
            del roll.side_list  # They point back at it, so only the slow collector could free them.
        if len(rolls) < BATCH_SIZE:
            return
        place = rolls[-1].created_at, rolls[-1].id


def log_batches(viewer: Member, session: GameSession) -> Iterator[list[tuple[Entry, str]]]:
    """A session's entries, oldest first, each with its Markdown."""
    place = None
    while True:
        reader = _as_they_are_now(viewer)
        entries = read_record(reader, session, size=BATCH_SIZE, after=place)
        yield list(zip(entries, as_markdown(reader, entries), strict=True))
        if len(entries) < BATCH_SIZE:
            return
        place = entries[-1].place


def exported_rolls(viewers: Iterable[Member], rolls: Sequence[Roll]) -> list[ExportedRoll]:
    """Each roll as the viewer in its campaign sees it."""
    viewer_in = {viewer.campaign_id: viewer for viewer in viewers}
    amendments: defaultdict[UUID, list[Amendment]] = defaultdict(list)
    stored = Amendment.objects.filter(roll__in=[roll.id for roll in rolls if roll.revision])
    for amendment in stored.select_related("author").order_by("number"):
        amendments[amendment.roll_id].append(amendment)
    exported, zone = [], timezone.get_current_timezone()
    for roll in rolls:
        viewer = viewer_in[roll.campaign_id]
        if seen := see(roll, viewer, with_offers=False):
            trail = see_amendments(roll, viewer, amendments[roll.id]) if roll.revision else []
            first = roll.replaces.created_at if seen.is_reroll and roll.replaces else None
            name, time = viewer.campaign.name, roll.created_at.astimezone(zone)
            exported.append(ExportedRoll(name, roll.session, seen, trail, first, time))
    return exported


def with_opening(opening: str, texts: Iterator[str]) -> Chunks:
    yield opening + next(texts, "")
    yield from texts


def file_response(
    chunks: Chunks, content_type: str, name: str, ending: str
) -> StreamingHttpResponse:
    """Each chunk is made when the reader is ready for it, in the time zone that is now active."""
    zone = timezone.get_current_timezone()
    with slow_work(DOWNLOAD_BATCHES):  # What goes wrong with the first can still be an error page.
        first = next(chunks, b"")

    @sync_to_async
    def next_chunk() -> str | bytes | None:
        try:
            with timezone.override(zone):
                return next(chunks, None)
        finally:
            release_connection()  # A slow reader must not keep it.

    # Under ASGI, Django would read a sync iterator to its end before sending anything.
    async def content() -> AsyncIterator[str | bytes]:
        chunk: str | bytes | None = first
        while chunk is not None:
            yield chunk
            async with turn_in(DOWNLOAD_BATCHES):
                chunk = await next_chunk()

    # GZipMiddleware would gzip each chunk apart, and many clients stop after the first.
    headers = {**attachment(name, ending), "Content-Encoding": "identity"}
    return StreamingHttpResponse(content(), content_type=content_type, headers=headers)


def _batch_of(rolls: QuerySet[Roll], viewers: Iterable[Member]) -> list[Roll]:
    batch = list(with_record(rolls).select_related(None).defer(*UNSEEN)[:BATCH_SIZE])
    load_shared(batch, Roll.author.field, Member)
    load_shared(batch, Roll.session.field, GameSession)
    campaigns = {viewer.campaign_id: viewer.campaign for viewer in viewers}
    for roll in batch:
        Roll.campaign.field.set_cached_value(roll, campaigns[roll.campaign_id])
    return batch


def _as_they_are_now(viewer: Member) -> Member:
    """Their role may have changed since the download began."""
    return get_viewer(viewer.user, viewer.campaign_id) if viewer.user else viewer
