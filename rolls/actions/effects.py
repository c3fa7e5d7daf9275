"""Applying what a card says to the sheets: an amount to a counter, or a change of attitude."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.characters import get_character
from campaigns.actions.attitudes import attitude_move
from campaigns.actions.counters import counter_shift
from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from campaigns.systems.values import signed
from rolls.access.offers import amount_to_apply, attitude_change
from rolls.access.rolls import get_roll
from rolls.actions.amending import require_standing
from rolls.models import Effect, Roll
from rolls.pipeline.storing import effect_event


def amount_apply(
    *, actor: Member, roll_id: UUID, character_id: UUID, counter: str, subtract: bool
) -> Roll:
    """Add a roll's amount to someone's counter, or take it off. Once for each counter of theirs."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        require_standing(roll)
        if roll.counted_amount is None:
            raise ValidationError("This roll has no amount to apply.")
        character = get_character(actor, character_id)
        names = {each["key"]: each["name"] for each in actor.campaign.counters}
        if counter not in names:
            raise ValidationError({"counter": "This campaign has no such counter."})
        applied = roll.effects_of(Effect.COUNTER)
        if any((each.character_id, each.counter) == (character.id, counter) for each in applied):
            raise ValidationError(f"It is already applied to {character}’s {names[counter]}.")
        amount = -amount_to_apply(roll) if subtract else amount_to_apply(roll)
        counter_shift(actor, character, counter, amount)
        description = f"{character}: {names[counter]} {signed(amount) if amount else 'unchanged'}"
        effect = Effect(
            character=character, counter=counter, amount=amount, description=description
        )
        effect.basis = amount_to_apply(roll)
        effect_store(actor, roll, effect)
        return roll


def attitude_apply(*, actor: Member, roll_id: UUID) -> Roll:
    """Move an NPC's attitude as the chart says for this outcome, once."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        change = attitude_change(roll)
        if change is None:
            raise ValidationError("This roll has no change of attitude left to apply.")
        npc, toward = get_character(actor, change.npc_id), get_character(actor, change.toward_id)
        effect = Effect(character=npc, toward=toward)
        effect.note_attitude_moved(attitude_move(npc, toward, change.steps))
        effect_store(actor, roll, effect)
        return roll


def effect_store(actor: Member, roll: Roll, effect: Effect) -> None:
    """Note on a card what has just been done. The caller holds the lock."""
    effect.roll, effect.author, effect.created_at = roll, actor, actor.campaign.clock
    effect.save()
    roll.effect_list.append(effect)
    effect_event(roll, effect).save()
