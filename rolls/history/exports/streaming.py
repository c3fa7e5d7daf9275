from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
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


@dataclass(frozen=True)
class Entry:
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
    write: Callable[[Sequence[Entry]], str]
    opening: str = ""
    oldest_first: bool = False


def download(
    file_format: Format, name: str, selections: Mapping[Member, QuerySet[Roll]]
) -> StreamingHttpResponse:
    """One campaign's selection after another's, in the time zone that is now active."""
    return StreamingHttpResponse(
        # Under ASGI, Django would read a sync iterator to its end before sending anything.
        _chunks(file_format, selections, timezone.get_current_timezone()),
        content_type=f"{file_format.content_type}; charset=utf-8",
        headers={
            **attachment(name, f".{file_format.extension}"),
            # GZipMiddleware would gzip each chunk apart, and many clients stop after the first.
            "Content-Encoding": "identity",
        },
    )


async def _chunks(
    file_format: Format, selections: Mapping[Member, QuerySet[Roll]], zone: tzinfo
) -> AsyncIterator[str]:
    @sync_to_async
    def write_batch(viewer: Member, place: Place | None) -> tuple[str, Place | None]:
        rolls = beyond(selections[viewer], place, oldest_first=file_format.oldest_first)
        try:
            batch = list(with_record(rolls.select_related("session"))[:BATCH_SIZE])
            with timezone.override(zone):
                text = file_format.write(_entries(viewer, batch))
        finally:
            # A slow reader must not keep a connection from the pool.
            if not connection.in_atomic_block:
                connection.close()
        return text, (batch[-1].created_at, batch[-1].id) if len(batch) == BATCH_SIZE else None

    opening = file_format.opening
    for viewer in selections:
        text, place = await write_batch(viewer, None)
        yield opening + text
        opening = ""
        while place:
            text, place = await write_batch(viewer, place)
            yield text


def _entries(viewer: Member, rolls: Sequence[Roll]) -> list[Entry]:
    if viewer.user:  # Their role may have changed since the download began.
        viewer = get_viewer(viewer.user, viewer.campaign_id)
    amendments: defaultdict[UUID, list[Amendment]] = defaultdict(list)
    stored = Amendment.objects.filter(roll__in=[roll.id for roll in rolls if roll.revision])
    for amendment in stored.select_related("author").order_by("number"):
        amendments[amendment.roll_id].append(amendment)
    return [
        Entry(
            viewer.campaign.name,
            roll.session,
            seen,
            see_amendments(roll, viewer, amendments[roll.id]),
        )
        for roll in rolls
        if (seen := see(roll, viewer))
    ]
