"""The parts of the table above its log, such as the requests that wait."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.forms import Media
from django.template.loader import render_to_string

from accounts.registries import Registry
from campaigns.events.batches import Batch
from campaigns.models import Event, Member


@dataclass(frozen=True)
class Panel:
    """Its template gets `state`, `viewer` and `campaign`, on the shared display too.

    The outermost elements have ids, and are there even when hidden for want of anything to show,
    because that is how `redraw` finds their place.
    """

    template: str
    read: Callable[[Member], object]  # Gives `state`: only what this viewer may see.
    media: Media = field(default_factory=Media)

    def redraw(self, batch: Batch, event: Event, viewer: Member) -> str:
        """The `html` of a kind of event that changes this panel."""
        context = {"state": self.read(viewer), "viewer": viewer, "campaign": viewer.campaign}
        return render_to_string(self.template, context)


PANELS: Registry[Panel] = Registry()
