"""Moving a clock from a roll's card."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from rolls.access.rolls import get_roll
from rolls.actions.amending import require_standing
from scenes.access.clocks import get_clock
from scenes.actions.clocks import clean_steps, require_in_play
from scenes.clocks.effects import effect_on, note_on_card
from scenes.clocks.ledger import move_add
from scenes.clocks.worth import worth_of
from scenes.models import Clock, ClockMove


def clock_feed(*, actor: Member, clock_id: UUID, roll_id: UUID, steps: int | None = None) -> Clock:
    """By what the roll is worth, which then follows its amendments, or else by `steps`."""
    with locked(actor, GMS) as actor:
        clock, roll = get_clock(actor, clock_id), get_roll(actor, roll_id)
        require_standing(roll)
        require_in_play(clock)
        if effect_on(roll, clock):
            raise ValidationError(f"This roll has already moved {clock}. Undo that first.")
        if steps is None:
            how, steps = ClockMove.How.PRESSED, worth_of(clock, roll)
        else:
            how, steps = ClockMove.How.TYPED, clean_steps(steps)
        # An earlier move of this roll was undone, and keeps only its place in the ledger.
        clock.moves.filter(roll=roll).update(roll=None)
        note_on_card(actor, roll, move_add(actor, clock, how, steps, roll))
        return clock
