"""A roll's amount, taken off a character's counter or added to it."""

from collections.abc import Iterator

from django.db.models import Min

from campaigns.actions.counters import counter_shift
from campaigns.actions.events import event_store_once
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.counters import Counter
from campaigns.systems.values import number
from rolls.access.amounts import (
    Dose,
    armour_against,
    is_applied,
    is_for_health,
    lacks_health,
    movement,
    usual_counter,
    usually_heals,
)
from rolls.access.offers import amount_to_apply
from rolls.effects.causes import by_roll
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Effect, Roll
from rolls.pipeline.storing import effect_event
from rolls.pipeline.versions import Version


class CounterEffects(EffectKind):
    """`character`'s `counter` moved by `amount`, when the roll's own amount was `basis`.

    If they were the roll's target, they are also its `subject`.
    """

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        campaign = viewer.campaign
        has_a_use = not roll.folded and (campaign.counters or is_for_health(campaign, roll))
        if not (viewer.is_gm and has_a_use and (amount := amount_to_apply(roll))):
            return
        if _target_needs_health(campaign, roll):
            yield Offer(f"Apply {number(amount)} to {roll.target}…", "apply", opens_dialog=True)
        elif one_press := _for_its_target(campaign, roll, amount):
            yield one_press
            yield Offer("Adjust…", "apply", opens_dialog=True, quiet=True)
        elif roll.effects_of(Effect.COUNTER):
            yield Offer("Apply to others…", "apply", opens_dialog=True, quiet=True)
        else:
            yield Offer(f"Apply {number(amount)} to…", "apply", opens_dialog=True)

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        if effect.subject and effect.subject != roll.target_id:
            return False
        earlier = roll.rules.outcomes.get(before["outcome"])
        if earlier and earlier.success != roll.success:
            return False
        # A version keeps only what the dice gave, and a ruling's amount is not that.
        if roll.amount is not None and roll.amount == before["amount"]:
            return True
        basis = abs(effect.amount) if effect.basis is None else effect.basis
        return roll.counted_amount is not None and basis == amount_to_apply(roll)

    def undo(self, actor: Member, effect: Effect) -> None:
        character, counter = effect.character, actor.campaign.counters_by_key.get(effect.counter)
        if character and counter:
            back, cause = -effect.amount, by_roll(effect.roll_id, undoing=True)
            moved = counter_shift(
                actor, character, counter.key, back, stop_at_bound=True, cause=cause
            )
            if rest := back - moved:
                _charge_to_others(actor.campaign, effect, character, counter, rest)

    def is_whole(self, effect: Effect) -> bool:
        return effect.character_id is not None


def _target_needs_health(campaign: Campaign, roll: Roll) -> bool:
    """Then the dialog asks for it."""
    target = roll.target
    if not target or target.retired_at or roll.effects_of(Effect.COUNTER):
        return False
    return is_for_health(campaign, roll) and lacks_health(campaign, target)


def _for_its_target(campaign: Campaign, roll: Roll, amount: int) -> Offer | None:
    """Its value says what the card showed, so that a stale one is refused."""
    target, counter, heals = roll.target, usual_counter(campaign, roll), usually_heals(roll)
    if not (target and counter) or target.retired_at or is_applied(roll, target, counter):
        return None
    dose = Dose(amount, heals, armour=None if heals else armour_against(campaign, roll, target))
    size = number(dose.size)
    label = f"Give {target} {size} {counter.name}" if heals else f"Apply {size} to {target}"
    label += f" ({dose.working})" if dose.working else ""
    return Offer(label, "apply-to-target", value=f"{amount} {target.id}")


def _charge_to_others(
    campaign: Campaign, undone: Effect, character: Character, counter: Counter, rest: int
) -> None:
    """A wound that a card has healed since cannot be given back: that healing did less instead.

    So undoing everything, in any order, leaves the counter where it began.
    """
    alike = Effect.objects.filter(kind=undone.kind, character=character, counter=counter.key)
    # Undoing an earlier one meanwhile can use up the room too.
    earlier = alike.filter(undone_at__gt=undone.created_at, created_at__lt=undone.created_at)
    since = earlier.aggregate(first=Min("created_at"))["first"] or undone.created_at
    opposite = alike.filter(amount__gt=0) if rest > 0 else alike.filter(amount__lt=0)
    standing = opposite.filter(undone_at=None, created_at__gt=since)
    for other in standing.select_related("roll").order_by("-created_at"):
        share = min(rest, other.amount, key=abs)
        other.amount -= share
        other.description = movement(character, counter, other.amount)
        other.save(update_fields=["amount", "description"])
        other.roll.campaign = campaign
        event_store_once(effect_event(other.roll, other))
        if not (rest := rest - share):
            return
