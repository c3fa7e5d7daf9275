from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet, TextChoices

from campaigns.models import Member
from rolls.history.log import Entry, EntryKind, kinds_in_use, merged
from rolls.history.paging import Place


class Part(TextChoices):
    ROLLS = "rolls"
    STORY = "story"

    @classmethod
    def named(cls, name: str | None) -> "Part | None":
        """Any other name is for the whole log."""
        return cls(name) if name in cls.values else None

    def has(self, kind: EntryKind[Any]) -> bool:
        """Whether its new rows join this part as they arrive."""
        return kind.is_story == (self is Part.STORY)


@dataclass(frozen=True)
class Selection:
    """What a viewer has asked to see of the log."""

    viewer: Member
    only: Part | None = None
    search: str = ""
    unfolded: bool = False  # With what takes no room on the table. A search always is.

    @property
    def kinds(self) -> list[EntryKind[Any]]:
        return [kind for kind in kinds_in_use(self.viewer) if self._wanted(kind) is not None]

    def rows(self, kind: EntryKind[Any]) -> QuerySet[Any]:
        if self.search:
            rows = kind.matching(self.viewer, self.search)
        else:
            rows = kind.visible(self.viewer) if self.unfolded else kind.on_the_table(self.viewer)
        return rows.filter(wanted) if (wanted := self._wanted(kind)) else rows

    def read(
        self, size: int, after: Place | None = None, *, oldest_first: bool = False
    ) -> list[Entry]:
        rows = {kind: self.rows(kind) for kind in self.kinds}
        return merged(self.viewer, rows, size=size, after=after, oldest_first=oldest_first)

    def places_since(self, place: Place, most: int) -> list[Place]:
        """Of the entries that came next, oldest first, without reading the entries themselves."""
        found = (kind.places(self.rows(kind), place)[:most] for kind in self.kinds)
        return sorted(each for places in found for each in places)[:most]

    def _wanted(self, kind: EntryKind[Any]) -> Q | None:
        return kind.in_part(self.viewer, story=self.only is Part.STORY) if self.only else Q()
