"""A chart's change of an NPC's attitude."""

from collections.abc import Iterator

from campaigns.actions.attitudes import attitude_move
from campaigns.models import Member
from rolls.access.offers import attitude_change
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Effect, Roll
from rolls.pipeline.storing import result_event
from rolls.pipeline.versions import Version


class AttitudeEffects(EffectKind):
    """`character` is the NPC, whose attitude `toward` another moved by `amount` steps."""

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        if viewer.is_gm and (change := attitude_change(roll)):
            yield Offer(
                f"Apply: attitude {'drops' if change.steps < 0 else 'improves'}", "attitude"
            )

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        steps, npcs = (
            roll.chart.get("attitude", {}),
            (roll.against_id, roll.side_list[-1].character_id),
        )
        same_pair = (
            effect.toward_id == roll.side_list[0].character_id and effect.character_id in npcs
        )
        return same_pair and steps.get(roll.outcome) == steps.get(before["outcome"])

    def undo(self, actor: Member, effect: Effect) -> None:
        """An attitude stops at either end, so a later change that did nothing may count now."""
        npc, toward = effect.character, effect.toward
        assert npc
        assert toward
        if npc.attitudes.filter(character=toward, set_at__gt=effect.created_at).exists():
            return
        standing = Effect.objects.filter(
            kind=effect.kind, character=npc, toward=toward, undone_at=None
        )
        since = standing.filter(created_at__gte=effect.created_at).order_by("created_at")
        effects = list(since.select_related("roll__campaign", "character", "toward"))
        attitude_move(npc, toward, -sum(each.amount for each in effects))
        for later in effects[1:]:
            steps = later.roll.chart.get("attitude", {}).get(later.roll.outcome, 0)
            moved = attitude_move(npc, toward, steps)
            if moved != later.amount:
                later.note_attitude_moved(moved)
                later.save(update_fields=["amount", "description"])
                result_event(later.roll, gms_only=True).save()

    def is_whole(self, effect: Effect) -> bool:
        return bool(effect.character_id and effect.toward_id)
