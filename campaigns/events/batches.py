from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar
from uuid import UUID

from django.utils import timezone

from campaigns.models import Campaign, Event
from campaigns.models.base import PublicModel

M = TypeVar("M", bound=PublicModel)
Load = Callable[[Campaign, Sequence[UUID]], Iterable[M]]


class Batch:
    """Some events of one campaign, with their subjects loaded once for all its streams.

    A subject is read as it is now, so an old event never shows what has since been hidden.
    """

    def __init__(self, campaign: Campaign, events: Sequence[Event]) -> None:
        self.campaign = campaign
        self._ids = [event.subject for event in events if event.subject]
        self._loaded: dict[object, dict[UUID | None, Any]] = {}
        self._rendered: dict[tuple[object, ...], list[tuple[object, str]]] = {}

    def subject(self, event: Event, load: Load[M]) -> M | None:
        """None if it is gone. `load` is called once, with the ids of all the subjects."""
        if load not in self._loaded:
            self._loaded[load] = {row.id: row for row in load(self.campaign, self._ids)}
        return self._loaded[load].get(event.subject)

    def once(self, event: Event, view: object, render: Callable[[], str]) -> str:
        """Render once for all whose `view` of this event's subject is equal, in each time zone."""
        key = (event.kind, event.subject, timezone.get_current_timezone_name())
        rendered = self._rendered.setdefault(key, [])
        for earlier, text in rendered:
            if earlier == view:
                return text
        rendered.append((view, render()))
        return rendered[-1][1]
