"""The party, as the table's heading shows it."""

from dataclasses import dataclass
from uuid import UUID
from zlib import crc32

from campaigns.access.characters import controls, known_characters
from campaigns.access.saved_tests import saved_tests
from campaigns.models import Member
from campaigns.names import distinct_names


@dataclass(frozen=True)
class Seat:
    id: UUID
    name: str
    luck: int | None


@dataclass(frozen=True)
class Party:
    seats: list[Seat]
    # Changes when the roll forms' characters, their numbers or the tests on offer are out of date.
    roster: int


def party_of(viewer: Member) -> Party:
    characters = list(known_characters(viewer).filter(retired_at=None))
    names, counts_luck = distinct_names(characters), viewer.campaign.uses_luck
    seats = [
        Seat(c.id, names[c.id], c.luck if counts_luck and controls(viewer, c) else None)
        for c in characters
        if not c.is_npc
    ]
    listed = [(c.id, c.name, c.is_npc, c.player_id) for c in characters]
    numbers = [(c.values, c.habits) for c in characters if controls(viewer, c)]
    return Party(seats, crc32(repr([listed, numbers, _tests_on_offer(viewer)]).encode()))


def _tests_on_offer(viewer: Member) -> list[object]:
    if not viewer.can_play:
        return []
    saved = saved_tests(viewer).values_list("id", "name", "picks", "options", "opposed")
    return [*viewer.campaign.lists, *saved]
