"""Where a member's unread entries begin."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from campaigns.models import Member
from rolls.history.log import Entry, kinds_in_use
from rolls.history.paging import Place, beyond
from rolls.log.selections import Part, Selection
from rolls.models import ReadMark

LAST_ID = UUID(int=2**128 - 1)


@dataclass(frozen=True)
class FirstUnread:
    at: datetime
    id: UUID


def has_writing(viewer: Member, at_hand: Sequence[Entry] = ()) -> bool:
    """Whether they know of any post. `Campaign.tools_used` would tell of a first whisper."""
    if any(entry.kind.is_written for entry in at_hand):
        return True
    written = (kind for kind in kinds_in_use(viewer) if kind.is_written)
    # In order, since for `exists` PostgreSQL may look through other campaigns' rows first.
    return any(beyond(kind.visible(viewer), None).values("id")[:1] for kind in written)


def first_unread(selection: Selection) -> FirstUnread | None:
    """Someone who reads only the rolls, or a search, passes over the story: they get no line."""
    if selection.search or selection.only is Part.ROLLS:
        return None
    viewer, kinds = selection.viewer, selection.kinds
    read_to = ReadMark.objects.filter(member=viewer).values_list("read_to", flat=True).first()
    if read_to is None:
        # Marks begin with a campaign's posts, and years of rolls may lie before those.
        read_to, kinds = viewer.joined_at, [kind for kind in kinds if kind.is_written]
    places: list[Place] = []
    for kind in kinds:
        news = selection.rows(kind).filter(kind.news(viewer))
        places += kind.places(news, (read_to, LAST_ID))[:1]
    return FirstUnread(*min(places)) if places else None
