"""The stash on the table, while it holds something."""

from dataclasses import dataclass
from functools import partial

from django.forms import Media

from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Event, Member
from rolls.api.events import empty_json
from rolls.table.panels import Panel
from scenes.access.items import items_of
from scenes.access.stash import Sum, stash_money
from scenes.models import Item
from scenes.models.stash import STASH_TOOL

AT_A_GLANCE = 4


@dataclass(frozen=True)
class Glance:
    money: list[Sum]
    items: list[Item]
    more_items: int


def _glance(viewer: Member) -> Glance | None:
    money = [each for each in stash_money(viewer.campaign) if each.amount]
    items = items_of(viewer, None).filter(quantity__gt=0)
    first = list(items[:AT_A_GLANCE])
    more = items.count() - AT_A_GLANCE if len(first) == AT_A_GLANCE else 0
    return Glance(money, first, more) if money or first else None


class StashPanel(Panel):
    def redraw(self, batch: Batch, event: Event, viewer: Member) -> str:
        """Once for those who may take from it, once for those who watch, and once for displays."""
        key = (StashPanel, viewer.can_play, viewer.user_id is None)
        return batch.shared(key, partial(self.draw, viewer))


STASH_PANEL = StashPanel(
    "scenes/belongings/panel.html",
    lambda batch, viewer: _glance(viewer),
    Media(css={"all": ["css/belongings.css"]}),
    STASH_TOOL,
)
STASH = EventKind(STASH_PANEL.redraw, empty_json, "the party’s stash has changed.")
