"""Takes back what was applied from a card, once the card no longer says it."""

from campaigns.actions.attitudes import attitude_move
from campaigns.actions.counters import counter_shift
from campaigns.models import Character, Member
from rolls.access.offers import amount_to_apply
from rolls.models import Effect, Roll
from rolls.pipeline.storing import result_event
from rolls.pipeline.versions import Version


def effects_undo(actor: Member, roll: Roll, before: Version) -> None:
    """The caller holds the lock and has just amended the roll from `before`."""
    counters = {counter["key"] for counter in actor.campaign.counters}
    for effect in [each for each in roll.effect_list if not _still_follows(each, roll, before)]:
        if effect.toward:
            _replay_without(effect, effect.character, effect.toward)
        elif effect.counter in counters:
            back = -effect.amount
            counter_shift(actor, effect.character, effect.counter, back, stop_at_bound=True)
        effect.undone_at = actor.campaign.clock
        effect.save(update_fields=["undone_at"])
        roll.effect_list.remove(effect)
        roll.undone_list.append(effect)


def _still_follows(effect: Effect, roll: Roll, before: Version) -> bool:
    if roll.voided:
        return False
    if effect.toward_id is None:
        # A version keeps only what the dice gave, and a ruling's amount is not that.
        if roll.amount is not None and roll.amount == before["amount"]:
            return True
        return roll.counted_amount is not None and abs(effect.amount) == amount_to_apply(roll)
    steps = roll.chart.get("attitude", {})
    same_pair = effect.toward_id == roll.side_list[0].character_id and effect.character_id in (
        roll.against_id,
        roll.side_list[-1].character_id,
    )
    return same_pair and steps.get(roll.outcome) == steps.get(before["outcome"])


def _replay_without(undone: Effect, npc: Character, toward: Character) -> None:
    """An attitude stops at either end, so a later change that did nothing may count now."""
    if npc.attitudes.filter(character=toward, set_at__gt=undone.created_at).exists():
        return
    standing = Effect.objects.filter(character=npc, toward=toward, undone_at=None)
    since = standing.filter(created_at__gte=undone.created_at).order_by("created_at")
    effects = list(since.select_related("roll__campaign", "character", "toward"))
    attitude_move(npc, toward, -sum(effect.amount for effect in effects))
    for effect in effects[1:]:
        steps = effect.roll.chart.get("attitude", {}).get(effect.roll.outcome, 0)
        moved = attitude_move(npc, toward, steps)
        if moved != effect.amount:
            effect.note_attitude_moved(moved)
            effect.save(update_fields=["amount", "description"])
            result_event(effect.roll, gms_only=True).save()
