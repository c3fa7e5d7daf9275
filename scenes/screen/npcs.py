from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.access.characters import attitudes_of, readable_characters
from campaigns.access.health import Gauge, gauges_of
from campaigns.models import Character, Member
from campaigns.names import NAMING_FIELDS, distinct_names
from campaigns.sheets.display import Section, sheet_sections

NPCS = "npcs"


@dataclass(frozen=True)
class ScreenNpc:
    character: Character
    gauges: list[Gauge]  # Those that were ever filled in.
    sections: list[Section]
    attitudes: dict[Character, str]


def listed_npcs(viewer: Member) -> list[tuple[UUID, str, bool]]:
    """Each one's id and name, and whether the players know it."""
    npcs = list(_in_play(viewer).only(*NAMING_FIELDS, "introduced"))
    names = distinct_names(npcs)
    return [(npc.id, names[npc.id], npc.introduced) for npc in npcs]


def npc_on_screen(viewer: Member, character_id: UUID) -> ScreenNpc | None:
    npc = _in_play(viewer).filter(id=character_id).first()
    if npc is None:
        return None
    counters = viewer.campaign.counters_by_key
    gauges = [each for each in gauges_of(viewer, npc) if counters[each.key].is_filled_in(npc)]
    return ScreenNpc(npc, gauges, sheet_sections(npc), attitudes_of(viewer, npc))


def _in_play(viewer: Member) -> QuerySet[Character]:
    return readable_characters(viewer).filter(is_npc=True, is_extra=False, retired_at=None)
