"""Takes back what was applied from a card, once the card no longer says it."""

from campaigns.actions.attitudes import attitude_move
from campaigns.actions.counters import counter_shift
from campaigns.models import Member
from rolls.models import Effect, Roll
from rolls.pipeline.versions import Version


def effects_undo(actor: Member, roll: Roll, before: Version) -> None:
    """The caller holds the lock and has just amended the roll from `before`."""
    counters = {counter["key"] for counter in actor.campaign.counters}
    for effect in [each for each in roll.effect_list if not _still_follows(each, roll, before)]:
        if effect.toward:
            attitude_move(effect.character, effect.toward, -effect.amount)
        elif effect.counter in counters:
            counter_shift(actor, effect.character, effect.counter, -effect.amount)
        effect.undone_at = actor.campaign.clock
        effect.save(update_fields=["undone_at"])
        roll.effect_list.remove(effect)


def _still_follows(effect: Effect, roll: Roll, before: Version) -> bool:
    if roll.voided:
        return False
    if effect.toward_id is None:
        return roll.amount == before["amount"]
    steps = roll.chart.get("attitude", {})
    same_pair = effect.toward_id == roll.side_list[0].character_id and effect.character_id in (
        roll.against_id,
        roll.side_list[-1].character_id,
    )
    return same_pair and steps.get(roll.outcome) == steps.get(before["outcome"])
