from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from accounts.registries import Registry

if TYPE_CHECKING:  # The model asks this module for its choices.
    from campaigns.events.batches import Batch
    from campaigns.models import Event, Member

# Gives a frame's data for one viewer, or None to tell them nothing.
Render = Callable[["Batch", "Event", "Member"], str | None]


@dataclass(frozen=True)
class EventKind:
    html: Render  # Pieces of the table's page, each with an id.
    json: Render  # For the API.
    about: str  # What the API's reference says of that JSON.


EVENT_KINDS: Registry[EventKind] = Registry()


def kind_choices() -> list[tuple[str, str]]:
    return [(key, key.replace("_", " ").title()) for key in EVENT_KINDS]
