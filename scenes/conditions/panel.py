"""The table's panel: the scene's modifiers, and the conditions of whoever is in no fight."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from uuid import UUID
from zlib import crc32

from django.forms import Media, Script
from django.template.loader import render_to_string
from django.urls import reverse

from campaigns.events.batches import Batch
from campaigns.models import Event, Member
from rolls.table.panels import Panel
from scenes.access.conditions import (
    SeenCondition,
    SeenConditions,
    see_conditions,
    stored_conditions,
)
from scenes.models.conditions import CONDITIONS_TOOL


class Holder(NamedTuple):
    id: UUID | str
    name: str
    conditions: tuple[SeenCondition, ...]
    address: str  # Of its dialog, for those who may change them.


@dataclass(frozen=True)
class Shelf:
    holders: list[Holder]
    of_the_last_scene: tuple[SeenCondition, ...]
    digest: int  # Changes when the odds on show may be out of date.


def shelf_in(batch: Batch, viewer: Member) -> Shelf:
    campaign, seen, holders = viewer.campaign, seen_in(batch, viewer), []
    if seen.of_the_scene:
        address = reverse("scene_modifiers", args=[campaign.id]) if viewer.can_run else ""
        holders.append(Holder("scene", "The scene", seen.of_the_scene, address))
    start = f"{reverse('conditions', args=[campaign.id])}?character="
    for key, name in seen.bystanders.items():
        address = f"{start}{key}" if viewer.can_play and key in seen.controlled else ""
        holders.append(Holder(key, name, seen.by_character[key], address))
    digest = crc32(b"".join(each.id.bytes for each in seen.in_force if each.modifier))
    return Shelf(holders, seen.of_the_last_scene if viewer.can_run else (), digest)


def seen_in(batch: Batch, viewer: Member) -> SeenConditions:
    """`conditions_seen`, with one query for all of a batch's readers."""
    rows = batch.shared(stored_conditions, partial(stored_conditions, batch.campaign))
    return see_conditions(viewer, rows)


class ConditionsPanel(Panel):
    def redraw(self, batch: Batch, event: Event, viewer: Member) -> str:
        """Even before the campaign's first condition, which may be a secret one."""
        shelf = shelf_in(batch, viewer)
        context = {"state": shelf, "campaign": viewer.campaign}
        return batch.once(event, shelf, lambda: render_to_string(self.template, context))


CONDITIONS_PANEL = ConditionsPanel(
    "scenes/conditions/panel.html",
    shelf_in,
    Media(
        css={"all": ["css/conditions.css"]},
        js=[Script("js/conditions.js", type="module")],  # type: ignore[list-item]
    ),
    CONDITIONS_TOOL,
    follows_party=True,
)
