"""A roll's amount, taken off a character's counter or added to it."""

from collections.abc import Iterator

from campaigns.actions.counters import counter_shift
from campaigns.models import Member
from rolls.access.offers import amount_to_apply
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Effect, Roll
from rolls.pipeline.versions import Version


class CounterEffects(EffectKind):
    """`character`'s `counter` moved by `amount`, when the roll's own amount was `basis`."""

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        if viewer.is_gm and viewer.campaign.counters and (amount := amount_to_apply(roll)):
            yield Offer(f"Apply {amount} to…", "apply", opens_dialog=True)

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        # A version keeps only what the dice gave, and a ruling's amount is not that.
        if roll.amount is not None and roll.amount == before["amount"]:
            return True
        basis = abs(effect.amount) if effect.basis is None else effect.basis
        return roll.counted_amount is not None and basis == amount_to_apply(roll)

    def undo(self, actor: Member, effect: Effect) -> None:
        assert effect.character
        if any(counter["key"] == effect.counter for counter in actor.campaign.counters):
            counter_shift(
                actor, effect.character, effect.counter, -effect.amount, stop_at_bound=True
            )

    def is_whole(self, effect: Effect) -> bool:
        return effect.character_id is not None
