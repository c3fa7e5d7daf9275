"""A GM setting the dice aside: another outcome, a voiding, or a reroll."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from campaigns.systems.values import Throw
from rolls.access.offers import possible_outcomes
from rolls.access.rolls import get_roll
from rolls.actions.amending import (
    NoChangeError,
    amending,
    require_standing,
    sharing_dice,
    take_after,
)
from rolls.actions.luck import luck_charge_again, luck_return
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Amendment, Roll
from rolls.pipeline.amounts import type_amount_dice
from rolls.pipeline.dice_checks import check_dice
from rolls.pipeline.rerolling import rerolled
from rolls.pipeline.sources import ROLL_SOURCES
from rolls.pipeline.storing import throw_and_store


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
        strike_out(actor, roll, Amendment.Kind.VOID, reason)
        return roll


def roll_restore(*, actor: Member, roll_id: UUID, reason: str = "") -> Roll:
    """Take a voiding back. Luck and effects stay undone, but for a reroll and a clock."""
    with locked(actor, GMS) as actor:
        roll = get_roll(actor, roll_id)
        if Roll.objects.filter(replaces=roll).exists():
            raise ValidationError("A reroll has replaced this roll.")
        if not roll.voided:
            raise NoChangeError
        with amending(actor, roll, Amendment.Kind.RESTORE, reason):
            roll.voided = False
            for side in roll.side_list:
                for _, standing in sharing_dice(actor, side)[:1]:
                    take_after(side, standing)
            luck_charge_again(actor, roll)
        return roll


def roll_reroll(
    *,
    actor: Member,
    roll_id: UUID,
    position: int = 0,
    dice: list[int] | None = None,
    reason: str = "",
    key: str | None = None,
    amount_dice: list[int] | None = None,
) -> list[Roll]:
    """Throw one side again on the same terms, keeping the opponent's dice, and void the old roll.

    Dice that faced several opponents are replaced against all of them. The named roll's is first.
    An amount keeps its dice, unless physical `amount_dice` are given.
    """
    with locked(actor, GMS) as actor:
        if earlier := submit(actor, key, "reroll", roll_id, position, dice, reason, amount_dice):
            return rolls_written_at(actor, earlier)
        roll = get_roll(actor, roll_id)
        require_standing(roll)
        if position not in range(len(roll.side_list)):
            raise ValidationError({"position": "This roll has no such side."})
        if source := ROLL_SOURCES.get(roll.system):
            if dice is not None:
                raise ValidationError({"dice": "Rollbook draws the dice for this roll."})
            reroll = source(actor, roll, in_its_place=True)
            strike_out(actor, roll, Amendment.Kind.REROLL, reason)
            return [reroll]
        side = roll.side_list[position]
        if dice is not None:
            check_dice(roll.rules, roll.setup, Throw(side.terms, dice))
        replaced = [side, *(other for _, other in sharing_dice(actor, side))]
        rerolls = [fresh.roll for fresh in rerolled(actor, replaced, dice)]
        if amount_dice:
            for each in rerolls:
                type_amount_dice(each, amount_dice)
        throw_and_store(actor, rerolls)
        for old in replaced:
            strike_out(actor, old.roll, Amendment.Kind.REROLL, reason)
        return rerolls


def strike_out(actor: Member, roll: Roll, kind: Amendment.Kind, reason: str) -> None:
    """The caller holds the lock and has checked permission."""
    with amending(actor, roll, kind, reason):
        roll.voided = True
        luck_return(actor, roll)
