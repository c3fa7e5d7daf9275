"""The condition that a roll's chart gives, as a kind of effect."""

from collections.abc import Iterator
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.systems.values import ChartedCondition
from rolls.effects.kinds import EffectKind, Offer
from rolls.models import Effect, Roll
from rolls.pipeline.versions import Version
from scenes.conditions.changing import changing, revive
from scenes.models.conditions import Condition, Ending

CONDITION_EFFECT = "condition"


class Due(NamedTuple):
    condition: ChartedCondition
    character_id: UUID | None  # None where the roll names nobody with a sheet.
    name: str


def condition_due(roll: Roll) -> Due | None:
    """What the chart gives for the outcome as it stands."""
    condition = roll.chart.get("condition")
    if not condition or roll.success != (condition["on"] == "success"):
        return None
    if roll.opposed or condition["to"] == "roller":
        side = roll.side_list[condition["to"] == "target"]
        return Due(condition, side.character_id, side.name)
    return Due(condition, roll.target_id, roll.target_name)


class ConditionEffects(EffectKind):
    """`subject` is the condition, and `amount` is 1 if all may read who got it."""

    def offers(self, viewer: Member, roll: Roll) -> Iterator[Offer]:
        due = condition_due(roll) if viewer.is_gm else None
        if due and not roll.effects_of(CONDITION_EFFECT):
            name = due.condition["name"]
            label = f"Apply: {due.name} is {name}" if due.character_id else f"Apply {name}…"
            yield Offer(label, "condition", opens_dialog=not due.character_id)

    def is_open(self, effect: Effect) -> bool:
        return bool(effect.amount)

    def follows(self, effect: Effect, roll: Roll, before: Version) -> bool:
        """It stays while the roll still gives it, and not to somebody else."""
        due, given = condition_due(roll), _given_by(effect)
        if due and due.character_id:
            return not given.exclude(character=due.character_id).exists()
        return due is not None

    def undo(self, actor: Member, effect: Effect) -> None:
        """One of the same name that it had renewed is as if it never had been."""
        campaign = actor.campaign
        if not (given := _given_by(effect).first()):
            return
        renewed = campaign.conditions.filter(
            character=given.character_id, ending=Ending.RENEWED, ended_at=given.created_at
        )
        ending, ended_at = given.ending, given.ended_at
        with changing(campaign):
            given.ending, given.ended_at = Ending.OVER, ended_at or campaign.clock
            given.save(update_fields=["ending", "ended_at"])
            if ending == Ending.RENEWED:
                renewed.update(ended_at=ended_at)
            elif not ending and (earlier := renewed.first()) and not earlier.has_run_out:
                revive(earlier)

    def is_whole(self, effect: Effect) -> bool:
        return effect.subject is not None


def _given_by(effect: Effect) -> QuerySet[Condition]:
    """Nothing, once it has gone with its character or been forgotten."""
    assert effect.subject
    return Condition.objects.filter(id=effect.subject)
