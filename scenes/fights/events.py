from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Event, Member
from rolls.api.events import subject_json
from scenes.api.fight_shapes import FightSerializer
from scenes.conditions.panel import CONDITIONS_PANEL
from scenes.fights.panel import FIGHT_PANEL, fight_in, head_of


def _fight_html(batch: Batch, event: Event, viewer: Member) -> str:
    """Whoever joins or leaves takes their conditions from one panel to the other."""
    return FIGHT_PANEL.redraw(batch, event, viewer) + CONDITIONS_PANEL.redraw(batch, event, viewer)


def _turn_html(batch: Batch, event: Event, viewer: Member) -> str | None:
    """If the fight has ended since, a later event says so."""
    if fight := fight_in(batch, viewer):
        head = head_of(viewer, fight)
        return batch.once(event, head, head.draw)
    return None


def _json(batch: Batch, event: Event, viewer: Member) -> str:
    return subject_json(batch, event, "fight", FightSerializer, fight_in(batch, viewer))


FIGHT = EventKind(_fight_html, _json, '`{"id", "fight"}`, with null once it has ended.')
TURN = EventKind(_turn_html, _json, "the same, when only the turn has changed.")
