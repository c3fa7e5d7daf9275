"""What happened at the table, as one stream of entries of any kind, by time and then by id."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.safestring import SafeString

from accounts.registries import Registry
from campaigns.api.base.serializers import Shape
from campaigns.models import GameSession, Member
from rolls.history.paging import M, Place, beyond


class Speaker(NamedTuple):
    member: UUID | None
    character: UUID | None
    name: str  # The character's.


class Alias(NamedTuple):
    """A name that may be a real person's, and whom it is known to stand for."""

    name: str
    member: UUID | None = None
    character: str = ""


class Summary(NamedTuple):
    title: str
    url: str
    excerpt: str
    is_secret: bool


class EntryKind(ABC, Generic[M]):
    """Its model has a random `id`, a `session`, and a `created_at` from the campaign's clock."""

    placed_by = "created_at"  # Or the field or annotation that stands in for it.
    tool = ""  # Until this is among `Campaign.tools_used`, it is not read.
    is_story = True  # Or it is among the rolls, for a reader who wants only one or the other.
    author = ""  # The field that names the member who made a row, to whom it is never unread.
    scene = ""  # The field with the title of the scene that a row was made in.
    plural = ""  # With one, and a `summary`, the campaign's search lists them under it.
    shape: type[Shape] = Shape  # What the API's log says of `seen`, beside its kind, id and time.

    @abstractmethod
    def visible(self, viewer: Member) -> QuerySet[M]:
        """The rows that the viewer may know of."""

    @abstractmethod
    def html(self, viewer: Member, row: M) -> SafeString:
        """One element with the id `<key>-<id>`, `data-into="log"`, and its time in `data-at`."""

    @abstractmethod
    def markdown(self, viewer: Member, rows: Sequence[M]) -> Iterable[str]:
        """The lines of each row, for the download of a session's record."""

    def load(self, viewer: Member, rows: Sequence[M]) -> None:
        """Load for a page's rows together what drawing each of them will read."""

    def seen(self, viewer: Member, row: M) -> object:
        """What `shape` serializes."""
        return row

    def scene_of(self, row: M) -> str | None:
        """The title of the scene that it was made in, or None if it opens no scene."""
        return getattr(row, self.scene) if self.scene else None

    def speakers(self, viewer: Member, session: GameSession) -> Iterable[Speaker]:
        """Those whom its rows show to have played, although they may not have rolled."""
        return ()

    def aliases(self, viewer: Member, session: GameSession) -> Iterable[Alias]:
        """The names besides members' own that a public link must keep out of the record."""
        return ()

    def in_part(self, viewer: Member, *, story: bool) -> Q | None:
        """Which rows are for a reader who wants only the story, or only rolls, if any are."""
        return Q() if story == self.is_story else None

    def news(self, viewer: Member) -> Q:
        """Which rows can be unread."""
        return ~Q((self.author, viewer)) if self.author else Q()

    def matching(self, viewer: Member, query: str) -> QuerySet[M]:
        """The visible rows with every word of a search, in what the viewer may read of them."""
        return self.visible(viewer).none()

    def summary(self, viewer: Member, row: M, query: str) -> Summary:
        """A row that is `matching` the query, in a line or two."""
        raise NotImplementedError

    def on_the_table(self, viewer: Member) -> QuerySet[M]:
        """Those of them that take room in the table's log."""
        return self.visible(viewer)

    def ever_visible(self, viewer: Member) -> QuerySet[M]:
        """The rows that a page may have ended on, and so those that a cursor may name."""
        return self.visible(viewer)

    @property
    def is_written(self) -> bool:
        """Whether members write these. Until there is one, the log has no filter and no line."""
        return self.is_story and bool(self.author)

    def places(self, rows: QuerySet[M], after: Place) -> QuerySet[M, Place]:
        """Where the rows that come after a place are, oldest first."""
        later = beyond(rows, after, oldest_first=True, by=self.placed_by)
        return later.values_list(self.placed_by, "id")


ENTRY_KINDS: Registry[EntryKind[Any]] = Registry()


@dataclass(frozen=True)
class Entry:
    """Never hand one to a template: its row holds what the viewer may not see."""

    kind: EntryKind[Any]
    row: Any

    @property
    def place(self) -> Place:
        return getattr(self.row, self.kind.placed_by), self.row.id

    @property
    def key(self) -> str:
        return next(key for key, kind in ENTRY_KINDS.items() if kind is self.kind)

    @property
    def html_id(self) -> str:
        return f"{self.key}-{self.row.id}"


def read_record(
    viewer: Member, session: GameSession, *, size: int, after: Place | None
) -> list[Entry]:
    """A session's entries, oldest first."""
    rows = {kind: kind.visible(viewer).filter(session=session.id) for kind in kinds_in_use(viewer)}
    return merged(viewer, rows, size=size, after=after, oldest_first=True)


def merged(
    viewer: Member,
    rows: Mapping[EntryKind[Any], QuerySet[Any]],
    *,
    size: int,
    after: Place | None,
    oldest_first: bool,
) -> list[Entry]:
    entries = [
        Entry(kind, row)
        for kind in rows
        for row in beyond(rows[kind], after, oldest_first=oldest_first, by=kind.placed_by)[:size]
    ]
    page = sorted(entries, key=lambda entry: entry.place, reverse=not oldest_first)[:size]
    for kind in rows:
        if own := [entry.row for entry in page if entry.kind is kind]:
            kind.load(viewer, own)
    return page


def find_in_log(viewer: Member, entry_id: UUID) -> Entry | None:
    for kind in kinds_in_use(viewer):
        for row in kind.visible(viewer).filter(id=entry_id):
            kind.load(viewer, [row])
            return Entry(kind, row)
    return None


def place_in_log(viewer: Member, entry_id: UUID) -> Place | None:
    """An entry that was always secret is as unknown as a made-up id."""
    for kind in kinds_in_use(viewer):
        rows = kind.ever_visible(viewer).filter(id=entry_id)
        for created_at in rows.values_list(kind.placed_by, flat=True):
            return created_at, entry_id
    return None


def kinds_in_use(viewer: Member) -> list[EntryKind[Any]]:
    return [kind for kind in ENTRY_KINDS.values() if kind.tool in ("", *viewer.campaign.tools_used)]


def as_html(viewer: Member, entries: Iterable[Entry]) -> list[SafeString]:
    return [entry.kind.html(viewer, entry.row) for entry in entries]


def as_markdown(viewer: Member, entries: Sequence[Entry]) -> list[str]:
    texts = {
        kind: iter(kind.markdown(viewer, [entry.row for entry in entries if entry.kind is kind]))
        for kind in {entry.kind for entry in entries}
    }
    return [next(texts[entry.kind]) for entry in entries]
