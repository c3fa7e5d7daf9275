from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Event, Member
from rolls.api.events import empty_json
from scenes.conditions.panel import CONDITIONS_PANEL
from scenes.fights.panel import FIGHT_PANEL

SHOWING_CONDITIONS = (CONDITIONS_PANEL, FIGHT_PANEL)


def _html(batch: Batch, event: Event, viewer: Member) -> str:
    return "".join(panel.redraw(batch, event, viewer) for panel in SHOWING_CONDITIONS)


CONDITION = EventKind(_html, empty_json, "conditions, the scene’s modifiers or help have changed.")
