"""Takes back what was applied from a card: by hand, or once the card no longer says it."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from rolls.access.effects import numbered_effects
from rolls.access.rolls import get_roll
from rolls.effects.following import apply_unasked, mark_undone, undo_outdated
from rolls.effects.kinds import EFFECT_KINDS
from rolls.models import Roll
from rolls.pipeline.storing import effect_event
from rolls.pipeline.versions import Version


def effect_undo(*, actor: Member, roll_id: UUID, number: int) -> Roll:
    """Take back one of the things that a card applied. The roll stands, and offers it again."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        effect = numbered_effects(roll).get(number)
        if effect is None:
            raise ValidationError({"number": "This roll has applied no such thing."})
        if effect.undone_at:
            raise ValidationError("That is already undone.")
        EFFECT_KINDS[effect.kind].undo_by_hand(actor, effect)
        mark_undone(actor, roll, effect)
        effect_event(roll, effect).save()
        return roll


def effects_undo(actor: Member, roll: Roll, before: Version) -> None:
    """The caller holds the lock and has just amended the roll from `before`."""
    undo_outdated(actor, roll, None if roll.voided else before)
    if not roll.voided:
        apply_unasked(actor, roll, before)
