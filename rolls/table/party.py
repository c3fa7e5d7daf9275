"""The party, as the table's heading shows it."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.access.characters import controls
from campaigns.access.health import Gauge, gauges_of, health_of
from campaigns.access.notes import awaiting_recap
from campaigns.models import GameSession, Member
from rolls.access.rosters import ListedCharacter, Roster

MOST_SEATS = 40


@dataclass(frozen=True)
class Seat:
    id: UUID
    name: str
    luck: int | None
    gauges: tuple[Gauge, ...]


@dataclass(frozen=True)
class Party:
    seats: list[Seat]
    more_seats: int
    roster: int  # Its digest, by which a page knows that its form is out of date.
    unwritten: GameSession | None  # For a GM, the session that has just ended without a recap.


def party_of(roster: Roster) -> Party:
    """Where there is no room for all, the viewer's own go first, then those that someone plays."""
    viewer, party = roster.viewer, [each for each in roster.characters if not each.is_npc]
    ranked = sorted(party, key=lambda each: (each.player_id != viewer.id, not each.player_id))
    seated, counts_luck = {each.id for each in ranked[:MOST_SEATS]}, viewer.campaign.uses_luck
    seats = [
        Seat(
            c.id,
            roster.names[c.id],
            c.luck if counts_luck and controls(viewer, c) else None,
            _gauges(viewer, c),
        )
        for c in party
        if c.id in seated
    ]
    # A phone shows one line of seats, and a player's own counters must be in sight.
    own = {each.id for each in party if each.player_id == viewer.id}
    seats.sort(key=lambda seat: not (seat.gauges and seat.id in own))
    return Party(seats, len(party) - len(seats), roster.digest, awaiting_recap(viewer))


def _gauges(viewer: Member, listed: ListedCharacter) -> tuple[Gauge, ...]:
    """All of the viewer's own, health first. Of the others a GM gets one, which leads to the rest.

    A group that never touched the counters that its game came with sees none. Nor is health shown
    that was never filled in, as its 0 would read as down.
    """
    if not (viewer.campaign.counters and controls(viewer, listed)):
        return ()
    character = listed.counts()
    campaign, gauges = viewer.campaign, gauges_of(viewer, character)
    filled = [g for g in gauges if campaign.counters_by_key[g.key].is_filled_in(character)]
    unasked = {*campaign.rules.starting_counters, campaign.health and campaign.health.name}
    if not filled and all(g.name in unasked for g in gauges):
        return ()
    if character.player_id == viewer.id:
        return tuple(sorted(gauges, key=lambda gauge: not gauge.word))
    return (health_of(viewer, character) or (filled or gauges)[0],)
