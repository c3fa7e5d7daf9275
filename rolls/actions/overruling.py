"""A GM setting the dice aside: another outcome, a voiding, or a reroll."""

from copy import copy
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import prefetch_related_objects

from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from campaigns.systems.values import Throw
from rolls.access.offers import possible_outcomes
from rolls.access.rolls import get_roll
from rolls.actions.amending import amending, require_standing, sharing_dice, take_after
from rolls.actions.luck import luck_return
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Amendment, Roll
from rolls.pipeline.building import new_roll, twin
from rolls.pipeline.dice_checks import check_dice
from rolls.pipeline.storing import throw_and_store

SAME_TERMS = (
    *("label", "saved_test_id", "trick", "chart", "options", "setup", "audience", "request_id"),
    *("against_id", "against_name", "against_known", "attitude"),
)


def roll_rule(*, actor: Member, roll_id: UUID, outcome: str, reason: str = "") -> Roll:
    """Rule another outcome. A blank one withdraws the ruling, so that the dice stand again."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        require_standing(roll)
        if outcome and outcome not in [each.key for each in possible_outcomes(roll)]:
            raise ValidationError({"outcome": "This test has no such outcome."})
        with amending(actor, roll, Amendment.Kind.RULING, reason):
            roll.ruling = outcome
        return roll


def roll_void(*, actor: Member, roll_id: UUID, reason: str = "") -> Roll:
    """Strike a roll out, undoing what was applied from it and returning its Luck."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        require_standing(roll)
        _void(actor, roll, Amendment.Kind.VOID, reason)
        return roll


def roll_restore(*, actor: Member, roll_id: UUID, reason: str = "") -> Roll:
    """Take a voiding back. Luck and effects that it undid stay undone."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        if Roll.objects.filter(replaces=roll).exists():
            raise ValidationError("A reroll has replaced this roll.")
        with amending(actor, roll, Amendment.Kind.RESTORE, reason):
            roll.voided = False
            for side in roll.side_list:
                for _, standing in sharing_dice(actor, side)[:1]:
                    take_after(side, standing)
        return roll


def roll_reroll(
    *,
    actor: Member,
    roll_id: UUID,
    position: int = 0,
    dice: list[int] | None = None,
    reason: str = "",
    key: str | None = None,
) -> list[Roll]:
    """Throw one side again on the same terms, keeping the opponent's dice, and void the old roll.

    Dice that faced several opponents are replaced against all of them. The named roll's is first.
    """
    with locked(actor, GMS) as actor:
        if earlier := submit(actor, key, "reroll", roll_id, position, dice, reason):
            return rolls_written_at(actor, earlier)
        roll = get_roll(actor, roll_id)
        require_standing(roll)
        if position not in range(len(roll.side_list)):
            raise ValidationError({"position": "This roll has no such side."})
        side = roll.side_list[position]
        if dice is not None:
            check_dice(roll.rules, roll.setup, Throw(side.terms, dice))
        replaced = [(roll, side), *sharing_dice(actor, side)]
        prefetch_related_objects(
            [each for old, _ in replaced for each in old.side_list], "carried_from"
        )

        rerolls: list[Roll] = []
        for old, thrown_again in replaced:
            sides = [twin(each) for each in old.side_list]
            for each in sides:
                each.luck = {u: v for u, v in each.luck.items() if u in old.rules.shared_luck_uses}
            fresh = sides[thrown_again.position]
            fresh.carried_from = rerolls[0].side_list[position] if rerolls else None
            fresh.dice, fresh.typed = dice or [], dice is not None
            fresh.corrected_dice, fresh.luck = None, {}
            same = {name: copy(getattr(old, name)) for name in SAME_TERMS}
            reroll = new_roll(actor, old.rules, sides, replaces=old, **same)
            reroll.session_id, reroll.scene = old.session_id, old.scene
            rerolls.append(reroll)
        throw_and_store(actor, rerolls)
        for old, _ in replaced:
            _void(actor, old, Amendment.Kind.REROLL, reason)
        return rerolls


def _void(actor: Member, roll: Roll, kind: Amendment.Kind, reason: str) -> None:
    with amending(actor, roll, kind, reason):
        roll.voided = True
        luck_return(actor, roll)
