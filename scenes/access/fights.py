"""What a viewer may see of the fight. Nothing else of it leaves the server."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.access.health import Gauge, health_of
from campaigns.models import Campaign, Character, Member, Portrait
from campaigns.names import distinct_names
from scenes.models.fights import FIGHTS_TOOL, Entry, Fight

OF_THE_FIGHT = ("id", "round", "turn", "shown_round", "shown_turn")
OF_AN_ENTRY = ("id", "initiative", "hidden", "roll_id")


class Row(NamedTuple):
    """An entry with its character, lighter than the two models."""

    entry_id: UUID
    initiative: int | None
    hidden: bool
    roll_id: UUID | None
    id: UUID
    name: str
    is_npc: bool
    is_extra: bool
    player_id: UUID | None
    counters: dict[str, int]
    maximums: dict[str, int]
    peaks: dict[str, int]
    portrait_at: datetime | None
    created_at: datetime
    retired_at: datetime | None


class StoredFight(NamedTuple):
    """All of it, for `see_fight` alone."""

    id: UUID
    round: int
    turn: UUID | None
    shown_round: int
    shown_turn: UUID | None
    rows: list[Row]


@dataclass(frozen=True, slots=True)
class SeenEntry:
    id: UUID
    character_id: UUID
    name: str
    initiative: int | None
    roll_id: UUID | None
    hidden: bool
    is_npc: bool
    is_extra: bool
    player_id: UUID | None
    health: Gauge | None
    down: bool
    portrait_at: datetime | None


@dataclass(frozen=True, slots=True)
class SeenFight:
    id: UUID
    round: int
    turn: UUID | None
    entries: tuple[SeenEntry, ...]

    @property
    def current(self) -> SeenEntry | None:
        return next((each for each in self.entries if each.id == self.turn), None)

    @property
    def has_initiative(self) -> bool:
        """Without it, whoever ends a turn may choose who goes next."""
        return any(each.initiative is not None for each in self.entries)


OF_A_CHARACTER = Row._fields[len(OF_AN_ENTRY) :]
COLUMNS = (
    *OF_THE_FIGHT,
    *(f"entries__{name}" for name in OF_AN_ENTRY),
    *(f"entries__character__{name}" for name in OF_A_CHARACTER),
)


def stored_fight(campaign: Campaign) -> StoredFight | None:
    """One query, or none in a campaign that has never had a fight."""
    if FIGHTS_TOOL not in campaign.tools_used:
        return None
    found, split = list(_fights_as_rows().filter(campaign=campaign.id)), len(OF_THE_FIGHT)
    rows = [Row._make(each[split:]) for each in found if each[split]]
    return StoredFight._make([*found[0][:split], rows]) if found else None


def as_stored(fight: Fight, entries: Iterable[Entry]) -> StoredFight:
    """The same from models that an action has in hand, with their characters."""
    of_an_entry = attrgetter(*OF_AN_ENTRY, *(f"character.{name}" for name in OF_A_CHARACTER))
    rows = [Row._make(of_an_entry(each)) for each in entries]
    return StoredFight._make([*attrgetter(*OF_THE_FIGHT)(fight), rows])


def see_fight(viewer: Member, fight: StoredFight) -> SeenFight:
    rows = [row for row in fight.rows if viewer.is_gm or not row.hidden]
    names = distinct_names(rows)
    entries = tuple(_see_entry(viewer, row, names[row.id]) for row in rows)
    if viewer.is_gm:
        return SeenFight(fight.id, fight.round, fight.turn, entries)
    return SeenFight(fight.id, fight.shown_round, fight.shown_turn, entries)


def fight_seen(viewer: Member) -> SeenFight | None:
    fight = stored_fight(viewer.campaign)
    return see_fight(viewer, fight) if fight else None


def get_fight(viewer: Member) -> SeenFight:
    if fight := fight_seen(viewer):
        return fight
    raise Http404


def get_entry(fight: SeenFight, entry_id: UUID) -> SeenEntry:
    for entry in fight.entries:
        if entry.id == entry_id:
            return entry
    raise Http404


def get_entry_portrait(viewer: Member, entry_id: UUID) -> Portrait:
    """Whoever sees an NPC in the fight sees their face, though not their sheet."""
    entries = Entry.objects.filter(id=entry_id, fight__campaign=viewer.campaign_id)
    seen = entries if viewer.is_gm else entries.filter(hidden=False)
    return get_object_or_404(Portrait, character__entry__in=seen)


def has_fight(campaign: Campaign) -> bool:
    return FIGHTS_TOOL in campaign.tools_used and Fight.objects.filter(campaign=campaign).exists()


def is_fighting_openly(character: Character) -> bool:
    has_fights = FIGHTS_TOOL in character.campaign.tools_used
    return has_fights and Entry.objects.filter(character=character, hidden=False).exists()


@cache  # Composing it would be over a third of the reading.
def _fights_as_rows() -> QuerySet[Any]:
    return Fight.objects.order_by("entries__position").values_list(*COLUMNS)


def _see_entry(viewer: Member, row: Row, name: str) -> SeenEntry:
    health = health_of(viewer, row)
    return SeenEntry(
        id=row.entry_id,
        character_id=row.id,
        name=name,
        initiative=row.initiative,
        roll_id=row.roll_id,
        hidden=row.hidden,
        is_npc=row.is_npc,
        is_extra=row.is_extra,
        player_id=row.player_id,
        health=health,
        down=bool(row.retired_at or (health and health.is_down)),
        portrait_at=row.portrait_at,
    )
