"""The parts of the table above its log, such as the requests that wait."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.forms import Media
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.registries import Registry
from campaigns.events.batches import Batch
from campaigns.models import Event, Member
from rolls.access.lineups import Lineup


@dataclass(frozen=True)
class Panel:
    """Its template gets `state`, `viewer` and `campaign`, on the shared display too.

    The outermost elements have ids, and are there even when hidden for want of anything to show,
    because that is how `redraw` finds their place.
    """

    template: str
    read: Callable[[Member], object]  # Gives `state`: only what this viewer may see.
    media: Media = field(default_factory=Media)
    tool: str = ""  # Until this is among `Campaign.tools_used`, `state` is None and costs nothing.
    follows_party: bool = False  # Whether it shows characters, so that their changes redraw it.

    def state_for(self, viewer: Member) -> object:
        is_unused = self.tool and self.tool not in viewer.campaign.tools_used
        return None if is_unused else self.read(viewer)

    def draw(self, viewer: Member) -> SafeString:
        context = {"state": self.state_for(viewer), "viewer": viewer, "campaign": viewer.campaign}
        return render_to_string(self.template, context)

    def redraw(self, batch: Batch, event: Event, viewer: Member) -> str:
        """The `html` of a kind of event that changes this panel."""
        return self.draw(viewer)

    def lineup_in(self, state: object) -> Lineup | None:
        """For a panel that shows one, so that the roll form beside it need not read it again."""
        return None


PANELS: Registry[Panel] = Registry()


def drawn_afresh(viewer: Member, *panels: Panel) -> list[SafeString]:
    """For the answer to a write, which changed its own copy of the campaign, not the viewer's."""
    viewer.campaign.refresh_from_db()
    return [panel.draw(viewer) for panel in panels]
