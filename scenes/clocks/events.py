from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.template.loader import render_to_string

from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Campaign, Event, Member
from rolls.access.rolls import recent_rolls
from rolls.api.events import subject_json
from rolls.table.events import STILL_IN_PLAY
from scenes.access.clocks import see_clock
from scenes.api.clocks import ClockSerializer
from scenes.clocks.panel import CLOCKS_PANEL
from scenes.models import Clock
from scenes.models.clocks import CLOCKS_TOOL


def _clocks(campaign: Campaign, ids: Sequence[UUID]) -> QuerySet[Clock]:
    return campaign.clocks.filter(id__in=ids)


def _html(batch: Batch, event: Event, viewer: Member) -> str:
    key = (CLOCKS_TOOL, viewer.is_gm, viewer.user_id is None)
    panel: str = batch.shared(key, lambda: CLOCKS_PANEL.draw(viewer))
    clock = batch.subject(event, _clocks) if viewer.is_gm else None
    if clock and clock.brought_at == event.created_at:
        # Cards from before the campaign's first clock have no button for one.
        cards = {"rolls": recent_rolls(viewer, STILL_IN_PLAY)}
        return panel + render_to_string("rolls/patch.html", cards)
    return panel


def _json(batch: Batch, event: Event, viewer: Member) -> str:
    clock = batch.subject(event, _clocks)
    seen = see_clock(clock) if clock and (viewer.is_gm or not clock.secret) else None
    return subject_json(batch, event, "clock", ClockSerializer, seen)


CLOCK = EventKind(_html, _json, '`{"id", "clock"}`, with null once it is deleted or secret.')
