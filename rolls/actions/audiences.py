"""Changing who sees a roll."""

from uuid import UUID

from django.core.exceptions import PermissionDenied

from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from rolls.access.offers import can_reveal
from rolls.access.rolls import get_roll
from rolls.actions.amending import amending
from rolls.models import Amendment, Audience, Roll
from rolls.pipeline.checking import checked_audience


def roll_set_audience(*, actor: Member, roll_id: UUID, audience: str, reason: str = "") -> Roll:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        roll = get_roll(actor, roll_id)
        if not actor.is_gm and not (audience == Audience.EVERYONE and can_reveal(actor, roll)):
            raise PermissionDenied("A player can only reveal a private roll of their own.")
        with amending(actor, roll, Amendment.Kind.AUDIENCE, reason):
            roll.audience = checked_audience(actor, audience)
            if not actor.is_gm and (roll.against_id or any(s.is_npc for s in roll.side_list)):
                # The GM showed an NPC's numbers to this player, and not to the table.
                roll.audience = Audience.OUTCOME
        return roll
