"""The party, as the table's heading shows it."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.access.characters import controls
from rolls.access.rosters import Roster

MOST_SEATS = 40


@dataclass(frozen=True)
class Seat:
    id: UUID
    name: str
    luck: int | None


@dataclass(frozen=True)
class Party:
    seats: list[Seat]
    more_seats: int
    roster: int  # Its digest, by which a page knows that its form is out of date.


def party_of(roster: Roster) -> Party:
    """Where there is no room for all, the viewer's own go first, then those that someone plays."""
    viewer, party = roster.viewer, [each for each in roster.characters if not each.is_npc]
    ranked = sorted(party, key=lambda each: (each.player_id != viewer.id, not each.player_id))
    seated, counts_luck = {each.id for each in ranked[:MOST_SEATS]}, viewer.campaign.uses_luck
    seats = [
        Seat(c.id, roster.names[c.id], c.luck if counts_luck and controls(viewer, c) else None)
        for c in party
        if c.id in seated
    ]
    return Party(seats, len(party) - len(seats), roster.digest)
