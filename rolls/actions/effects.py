"""Applying what a card says to the sheets: an amount to a counter, or a change of attitude."""

from collections.abc import Sequence
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.characters import get_character
from campaigns.actions.attitudes import attitude_move
from campaigns.actions.checks import clean_number
from campaigns.actions.counters import counter_shift, health_set
from campaigns.actions.events import event_store_once
from campaigns.actions.locking import GMS, locked
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.counters import COUNTER_SIZE, Counter
from campaigns.systems.values import number
from rolls.access.amounts import (
    Dose,
    Scale,
    armour_against,
    is_applied,
    lacks_health,
    movement,
    usual_counter,
    usually_heals,
)
from rolls.access.offers import amount_to_apply, attitude_change
from rolls.access.rolls import get_roll
from rolls.actions.amending import require_standing
from rolls.effects.causes import by_roll
from rolls.models import Effect, Roll
from rolls.pipeline.checking import characters_by_id
from rolls.pipeline.storing import effect_event


class StaleAmountError(ValidationError):
    def __init__(self, amount: int) -> None:
        problem = f"This roll has changed, and now gives {number(amount)}. Nothing was applied."
        super().__init__(problem, code="stale")


class AlreadyAppliedError(ValidationError):
    def __init__(self, character: Character, counter: Counter) -> None:
        super().__init__(f"It is already applied to {character}’s {counter.name}.")


def amount_apply(
    *, actor: Member, roll_id: UUID, character_id: UUID, counter: str, subtract: bool
) -> Roll:
    """Add a roll's amount to someone's counter, or take it off, with no regard to armour."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        require_amount(roll)
        character = get_character(actor, character_id)
        dose = Dose(amount_to_apply(roll), heals=not subtract)
        _apply(actor, roll, character, _counter(actor.campaign, roll, counter), dose)
        return roll


def amount_apply_to(
    *,
    actor: Member,
    roll_id: UUID,
    characters: Sequence[UUID] | None = None,
    counter: str | None = None,
    amount: int | None = None,
    scale: str = Scale.FULL,
    heals: bool | None = None,
    armour: bool = True,
    based_on: int | None = None,
    health: int | None = None,
) -> Roll:
    """Apply a roll's amount to its target, as its test says. Each argument overrides a part.

    `based_on` is the roll's own amount as the actor saw it, so that they cannot unknowingly apply
    one that has changed since. Those who have no health yet first get `health`, as their maximum.
    """
    with locked(actor, GMS) as actor:
        roll, campaign = get_roll(actor, roll_id), actor.campaign
        require_amount(roll)
        rolled = amount_to_apply(roll)
        if based_on not in (None, rolled):
            raise StaleAmountError(rolled)
        if scale not in Scale.values:
            raise ValidationError({"scale": f"Choose one of: {', '.join(Scale.values)}."})
        amount = rolled if amount is None else clean_number("amount", amount, 0, COUNTER_SIZE)
        heals = usually_heals(roll) if heals is None else heals
        if health is not None:
            for character in _targets(actor, roll, characters):
                if lacks_health(campaign, character):
                    health_set(actor, character, health)
        changed = _counter(campaign, roll, counter)
        for character in _targets(actor, roll, characters):
            worn = armour_against(campaign, roll, character) if armour and not heals else None
            _apply(actor, roll, character, changed, Dose(amount, heals, scale, worn))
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
    if len(roll.effect_list) + len(roll.undone_list) >= limits.EFFECTS:
        raise ValidationError(
            f"A roll applies at most {limits.EFFECTS:,} things, counting those that were undone."
        )
    effect.roll, effect.author, effect.created_at = roll, actor, actor.campaign.clock
    effect.save()
    roll.effect_list.append(effect)
    event_store_once(effect_event(roll, effect))


def require_amount(roll: Roll) -> None:
    require_standing(roll)
    if roll.counted_amount is None:
        raise ValidationError("This roll has no amount to apply.")


def _counter(campaign: Campaign, roll: Roll, key: str | None) -> Counter:
    counter = usual_counter(campaign, roll) if key is None else campaign.counters_by_key.get(key)
    if counter is None:
        problem = "Choose a counter." if key is None else "This campaign has no such counter."
        raise ValidationError({"counter": problem})
    return counter


def _targets(actor: Member, roll: Roll, chosen: Sequence[UUID] | None) -> list[Character]:
    ids = list(dict.fromkeys(filter(None, [roll.target_id] if chosen is None else chosen)))
    if not 0 < len(ids) <= limits.TARGETS:
        problem = f"Choose at most {limits.TARGETS} at once." if ids else "Choose at least one."
        raise ValidationError({"characters": problem})
    in_play = characters_by_id(actor, ids)
    if len(in_play) < len(ids):
        problem = "Someone that you chose is no longer in play, so nothing was applied."
        raise ValidationError({"characters": problem})
    return [in_play[each] for each in ids]


def _apply(actor: Member, roll: Roll, character: Character, counter: Counter, dose: Dose) -> None:
    """Once for each counter of theirs. What is kept is how far it really moved."""
    if is_applied(roll, character, counter):
        raise AlreadyAppliedError(character, counter)
    moved = counter_shift(actor, character, counter.key, dose.shift, cause=by_roll(roll.id))
    rolled = amount_to_apply(roll)
    notes = [f"rolled {number(rolled)}"] if dose.amount != rolled else []
    if dose.working or moved != dose.shift:
        notes.append(dose.working or number(dose.size))
    if moved != dose.shift:
        notes.append(f"stopped at {number(counter.value(character))}")
    effect = Effect(
        character=character,
        counter=counter.key,
        subject=character.id if character.id == roll.target_id else None,
        amount=moved,
        basis=rolled,
        description=movement(character, counter, moved)
        + (f" ({'; '.join(notes)})" if notes else ""),
    )
    effect_store(actor, roll, effect)
