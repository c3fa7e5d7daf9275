from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any, TypeVar, cast
from uuid import UUID

from django.utils import timezone

from campaigns.models import Campaign, Event, Member
from campaigns.models.base import PublicModel

M = TypeVar("M", bound=PublicModel)
T = TypeVar("T")
Load = Callable[[Campaign, Sequence[UUID]], Iterable[M]]


class Batch:
    """Some events of one campaign, with their subjects loaded once for all its streams.

    A subject is read as it is now, so an old event never shows what has since been hidden.
    A page has a batch without events, through which its parts share what they read.
    """

    def __init__(self, campaign: Campaign, events: Sequence[Event] = ()) -> None:
        self.campaign, self._events = campaign, events
        self._ids = [event.subject for event in events if event.subject]
        self._shared: dict[Hashable, Any] = {}
        self._rendered: dict[tuple[object, ...], list[tuple[object, str]]] = {}

    def subject(self, event: Event, load: Load[M]) -> M | None:
        """None if it is gone. `load` is called once, with the ids of all the subjects."""
        rows = self.shared(load, lambda: {row.id: row for row in load(self.campaign, self._ids)})
        return rows.get(event.subject) if event.subject else None

    def shared(self, key: Hashable, read: Callable[[], T]) -> T:
        """Read once for all events and viewers that give this key."""
        if key not in self._shared:
            self._shared[key] = read()
        return cast("T", self._shared[key])

    def last_for(self, viewer: Member, kinds: Collection[str]) -> Event | None:
        theirs = (each for each in reversed(self._events) if each.reaches(viewer))
        return next((each for each in theirs if each.kind in kinds), None)

    def once(self, event: Event, view: object, render: Callable[[], str]) -> str:
        """Render once for all whose `view` of this event's subject is equal, in each time zone."""
        key = (event.kind, event.subject, timezone.get_current_timezone_name())
        rendered = self._rendered.setdefault(key, [])
        for earlier, text in rendered:
            if earlier == view:
                return text
        rendered.append((view, render()))
        return rendered[-1][1]
