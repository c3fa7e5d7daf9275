"""A run of the log's entries, as a page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse
from django.utils.safestring import SafeString

from rolls.history.log import ENTRY_KINDS, Entry
from rolls.history.paging import CURSOR, Place
from rolls.log.selections import Part, Selection
from rolls.log.unread import FirstUnread, first_unread, has_writing

PAGE_SIZE = 20
NEWER_SIZE = 40  # How many are shown above an entry that a link leads to.


class Shown(NamedTuple):
    id: UUID
    html: SafeString


class Tab(NamedTuple):
    only: str
    title: str
    is_current: bool


@dataclass(frozen=True)
class Stretch:
    """Newest first."""

    selection: Selection
    _entries: Sequence[Entry]  # A template cannot reach it: its rows hold more than may be seen.
    has_older: bool
    has_newer: bool = False

    @classmethod
    def read(cls, selection: Selection, size: int, after: Place | None = None) -> "Stretch":
        entries = selection.read(size + 1, after)
        return cls(selection, entries[:size], len(entries) > size, has_newer=after is not None)

    @classmethod
    def around(cls, selection: Selection, entry: Entry) -> "Stretch":
        newer = selection.read(NEWER_SIZE + 1, entry.place, oldest_first=True)
        older = cls.read(selection, PAGE_SIZE, entry.place)
        entries = [*reversed(newer[:NEWER_SIZE]), entry, *older._entries]
        return cls(selection, entries, older.has_older, has_newer=len(newer) > NEWER_SIZE)

    @cached_property
    def shown(self) -> list[Shown]:
        viewer = self.selection.viewer
        return [Shown(each.row.id, each.kind.html(viewer, each.row)) for each in self._entries]

    @property
    def since(self) -> datetime | None:
        """How far back it reaches, unless that is to the beginning."""
        return self._entries[-1].place[0] if self.has_older else None

    @cached_property
    def has_writing(self) -> bool:
        return has_writing(self.selection.viewer, self._entries)

    @cached_property
    def unread(self) -> FirstUnread | None:
        return first_unread(self.selection) if self.has_writing else None

    @property
    def newest_id(self) -> UUID | None:
        return self._entries[0].row.id if self._entries else None

    @property
    def tabs(self) -> list[Tab]:
        chosen = self.selection.only or ""
        return [
            Tab(only, title, only == chosen) for only, title in [("", "Everything"), *Part.choices]
        ]

    @property
    def keys(self) -> list[str]:
        """Of the kinds that may join it live, those not yet in use among them."""
        only = self.selection.only
        return [key for key, kind in ENTRY_KINDS.items() if not only or only.has(kind)]

    @property
    def written_keys(self) -> list[str]:
        return [key for key, kind in ENTRY_KINDS.items() if kind.is_written]

    @property
    def older_url(self) -> str:
        last = self._entries[-1].row.id if self.has_older else None
        asked = {"q": self.selection.search, "only": self.selection.only, CURSOR: last}
        query = {name: str(value) for name, value in asked.items() if value}
        return reverse("log", args=[self.selection.viewer.campaign_id], query=query)
