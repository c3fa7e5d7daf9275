"""The parts of the table above its log, such as the requests that wait."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.forms import Media
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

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
    # Gives `state`: only what this viewer may see. Panels share what they read through the batch.
    read: Callable[[Batch, Member], object]
    media: Media = field(default_factory=Media)
    tool: str = ""  # Until this is among `Campaign.tools_used`, `state` is None and costs nothing.
    follows_party: bool = False  # Whether it shows characters, so that their changes redraw it.

    def state_for(self, batch: Batch, viewer: Member) -> object:
        is_unused = self.tool and self.tool not in viewer.campaign.tools_used
        return None if is_unused else self.read(batch, viewer)

    def draw(self, viewer: Member) -> SafeString:
        state = self.state_for(Batch(viewer.campaign), viewer)
        context = {"state": state, "viewer": viewer, "campaign": viewer.campaign}
        return render_to_string(self.template, context)

    def redraw(self, batch: Batch, event: Event, viewer: Member) -> str:
        """The `html` of a kind of event that changes this panel."""
        return self.draw(viewer)


PANELS: Registry[Panel] = Registry()


def drawn_afresh(viewer: Member, *panels: Panel) -> list[SafeString]:
    """For the answer to a write, which changed its own copy of the campaign, not the viewer's."""
    viewer.campaign.refresh_from_db()
    return [panel.draw(viewer) for panel in panels]
