from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import connection
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone

from campaigns.access.members import get_viewer
from campaigns.downloads import attachment
from campaigns.models import GameSession, Member
from rolls.access.amendments import SeenAmendment, see_amendments
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import with_record
from rolls.history.paging import Place, beyond
from rolls.models import Amendment, Roll

BATCH_SIZE = 250

# Writes up to so many rows from just past a place. Gives the text, and the place of each row.
WriteBatch = Callable[[Member, Place | None, int], tuple[str, Sequence[Place]]]


@dataclass(frozen=True)
class ExportedRoll:
    """All that a download says of one roll."""

    campaign: str
    session: GameSession | None
    roll: SeenRoll
    amendments: list[SeenAmendment]

    @property
    def time(self) -> datetime:
        return timezone.localtime(self.roll.created_at)


@dataclass(frozen=True)
class Format:
    extension: str
    content_type: str
    write: Callable[[Sequence[ExportedRoll]], str]
    opening: str = ""


def download(
    file_format: Format, name: str, selections: Mapping[Member, QuerySet[Roll]]
) -> StreamingHttpResponse:
    """One campaign's selection after another's."""

    def write(viewer: Member, after: Place | None, size: int) -> tuple[str, Sequence[Place]]:
        selection = beyond(selections[viewer], after).select_related("session")
        rolls = list(with_record(selection)[:size])
        text = file_format.write(exported_rolls(viewer, rolls))
        return text, [(roll.created_at, roll.id) for roll in rolls]

    chunks = in_batches(file_format.opening, selections, write)
    return file_response(chunks, name, file_format.extension, file_format.content_type)


def file_response(
    chunks: AsyncIterator[str], name: str, extension: str, content_type: str
) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        chunks,
        content_type=f"{content_type}; charset=utf-8",
        headers={
            **attachment(name, f".{extension}"),
            # GZipMiddleware would gzip each chunk apart, and many clients stop after the first.
            "Content-Encoding": "identity",
        },
    )


def in_batches(opening: str, viewers: Iterable[Member], write: WriteBatch) -> AsyncIterator[str]:
    """All that `write` has for each viewer in turn, in the time zone that is now active."""
    zone = timezone.get_current_timezone()

    @sync_to_async
    def next_batch(viewer: Member, after: Place | None) -> tuple[str, Place | None]:
        try:
            if viewer.user:  # Their role may have changed since the download began.
                viewer = get_viewer(viewer.user, viewer.campaign_id)
            with timezone.override(zone):
                text, places = write(viewer, after, BATCH_SIZE)
        finally:
            # A slow reader must not keep a connection from the pool.
            if not connection.in_atomic_block:
                connection.close()
        return text, places[-1] if len(places) == BATCH_SIZE else None

    # Under ASGI, Django would read a sync iterator to its end before sending anything.
    async def chunks(opening: str) -> AsyncIterator[str]:
        for viewer in viewers:
            text, place = await next_batch(viewer, None)
            yield opening + text
            opening = ""
            while place:
                text, place = await next_batch(viewer, place)
                yield text

    return chunks(opening)


def exported_rolls(viewer: Member, rolls: Sequence[Roll]) -> list[ExportedRoll]:
    amendments: defaultdict[UUID, list[Amendment]] = defaultdict(list)
    stored = Amendment.objects.filter(roll__in=[roll.id for roll in rolls if roll.revision])
    for amendment in stored.select_related("author").order_by("number"):
        amendments[amendment.roll_id].append(amendment)
    return [
        ExportedRoll(
            viewer.campaign.name,
            roll.session,
            seen,
            see_amendments(roll, viewer, amendments[roll.id]),
        )
        for roll in rolls
        if (seen := see(roll, viewer))
    ]
