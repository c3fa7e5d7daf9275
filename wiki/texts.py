"""The texts that may point at things: notes, and whatever else registers a kind.

Each is handed to every follower when it is saved, so that they keep their `Reference` rows.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from markdown_it import MarkdownIt

from accounts.registries import Registry
from campaigns.access.notes import readable_notes
from campaigns.markdown import PARSER, slots_of
from campaigns.models import Campaign, Member, Note
from campaigns.models.notes import SEARCH_FIELDS
from campaigns.secret_blocks import split_secrets
from campaigns.slots import Slot

T = TypeVar("T")

BATCH = 100


@dataclass(frozen=True)
class Text:
    id: UUID  # Of what holds it.
    open: str
    secrets: Sequence[str] = ()
    column: str = "entry_id"  # Where a `Reference` has that id.
    is_new: bool = False  # If so, it has no rows yet.
    parser: MarkdownIt = PARSER

    def slots(self, kind: str, *, secret: bool) -> list[Slot]:
        parts = self.secrets if secret else [self.open]
        return [slot for part in parts for slot in slots_of(kind, part, self.parser)]


class Place(NamedTuple):
    """Where a text is, as a list of them shows it."""

    id: UUID
    title: str
    url: str


@dataclass(frozen=True)
class TextKind:
    readable: Callable[[Member], QuerySet[Any]]  # Those whose open text they may read, in order.
    text: Callable[[Any], Text]
    stored: Callable[[Campaign], QuerySet[Any]]
    places: Callable[[Member, Sequence[Any]], Iterable[Place]]
    column: str = "entry_id"
    tool: str = ""  # Until this is among `Campaign.tools_used`, it is not read.


TEXT_KINDS = Registry[TextKind]()
# Each runs under the lock, and takes the writer too. An archive's texts have none.
FOLLOWERS = Registry[Callable[[Campaign, Member | None, Sequence[Text]], None]]()


def texts_follow(campaign: Campaign, writer: Member | None, texts: Iterable[Text]) -> None:
    """Call it with texts that have just been stored."""
    for batch in batched(texts):
        for follow in FOLLOWERS.values():
            follow(campaign, writer, batch)


def batched(items: Iterable[T]) -> Iterator[list[T]]:
    items = iter(items)
    while batch := list(islice(items, BATCH)):
        yield batch


def every_text(campaign: Campaign) -> Iterator[Text]:
    for kind in TEXT_KINDS.values():
        yield from map(kind.text, kind.stored(campaign).iterator(BATCH))


def held_by(texts: Iterable[Text]) -> Q:
    """The `Reference` rows that these texts had before they were saved."""
    return held_in([text.id for text in texts if not text.is_new])


def held_in(ids: Sequence[UUID]) -> Q:
    return Q(note__in=ids) | Q(entry_id__in=ids)


def kinds_in_use(campaign: Campaign) -> dict[str, TextKind]:
    used = ("", *campaign.tools_used)
    return {key: kind for key, kind in TEXT_KINDS.items() if kind.tool in used}


def readable(viewer: Member) -> Q:
    """The `Reference` rows that stand in words which the viewer may read."""
    anywhere = Q()
    for kind in kinds_in_use(viewer.campaign).values():
        anywhere |= Q(Exists(kind.readable(viewer).filter(id=OuterRef(kind.column))))
    rows = Q(campaign=viewer.campaign_id) & anywhere
    return rows if viewer.is_gm else rows & Q(is_secret=False)


def note_text(note: Note) -> Text:
    open_text, secrets = split_secrets(note.body)
    return Text(note.id, open_text, secrets, column="note_id")


def description_text(campaign: Campaign) -> Text:
    return Text(campaign.id, campaign.description)


def description_follow(writer: Member) -> None:
    texts_follow(writer.campaign, writer, [description_text(writer.campaign)])


NOTES = TextKind(
    readable=lambda viewer: (
        readable_notes(viewer)
        .defer("body", *SEARCH_FIELDS, "character__gear")
        .order_by("title", "id")
    ),
    text=note_text,
    stored=lambda campaign: campaign.notes.only("campaign", "body"),
    places=lambda _, notes: (Place(each.id, str(each), each.get_absolute_url()) for each in notes),
    column="note_id",
)
DESCRIPTIONS = TextKind(
    readable=lambda viewer: Campaign.objects.filter(id=viewer.campaign_id).order_by("id"),
    text=description_text,
    stored=lambda campaign: Campaign.objects.filter(id=campaign.id),
    places=lambda _, rows: (Place(each.id, each.name, each.get_absolute_url()) for each in rows),
)
