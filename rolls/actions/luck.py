from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.luck import MOST_LUCK, luck_set
from campaigns.models import Member
from campaigns.systems.values import LuckUse, Throw
from rolls.access.effects import is_settled
from rolls.access.offers import luck_refusal, luck_uses, since_refill, spends_for
from rolls.access.rolls import get_roll
from rolls.actions.amending import amending, sharing_dice, sides_sharing_dice
from rolls.effects.causes import by_roll
from rolls.models import Amendment, Roll, Side
from rolls.pipeline.dice_checks import DRAWN_IN_SECRET, check_dice, has_hidden_dice
from rolls.pipeline.rerolling import rerolled
from rolls.pipeline.storing import throw_and_store


def luck_spend(
    *, actor: Member, roll_id: UUID, position: int, use: str, dice: list[int] | None = None
) -> Roll:
    """Spend a point on one side. A bonus counts against every opponent that the same dice face.

    So does a reroll, which may be of physical `dice`. It gives the roll that replaces this one.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        roll, name = get_roll(actor, roll_id), actor.campaign.rules.luck_name
        side = next((side for side in roll.side_list if side.position == position), None)
        if side is None or side.character is None or not spends_for(actor, roll, side):
            raise PermissionDenied(f"You cannot spend {name} on that side of this roll.")
        if refusal := luck_refusal(actor, roll, side.character):
            raise ValidationError(refusal)
        chosen = next((each for each in luck_uses(roll, side) if each.key == use), None)
        if chosen is None:
            problem = f"That use of {name} is spent already, or cannot help here."
            raise ValidationError({"use": problem})
        if dice is not None:
            _check_typed(actor, side, chosen, dice)

        others = sharing_dice(actor, side) if use in roll.rules.shared_luck_uses else []
        if not actor.is_gm and any(
            is_settled(other) or (other.ruling and chosen.rerolls) for other, _ in others
        ):
            raise ValidationError(f"Only a GM can spend {name} on these dice now.")
        sides = [side, *(other for _, other in others)]
        if chosen.rerolls:
            roll = _reroll(actor, sides, chosen, dice)
        else:
            for each in (each for each in sides if use not in each.luck):
                with amending(actor, each.roll, Amendment.Kind.LUCK, reason=""):
                    each.luck = {**each.luck, use: chosen.value}
        luck_set(
            actor, side.character, side.character.luck - 1, f"{name} spent", cause=by_roll(roll.id)
        )
        return roll


def luck_return(actor: Member, roll: Roll) -> None:
    """While a roll is being voided, give back the points that no standing roll still uses."""
    for side in roll.side_list:
        if not side.luck or side.character is None or not _since_refill(side):
            continue
        others, shared = sides_sharing_dice(side), roll.rules.shared_luck_uses
        returned = [
            use
            for use in side.luck
            if use not in shared or not others.filter(luck__has_key=use).exists()
        ]
        # Cleared either way, so that restoring the roll cannot bring a returned point back.
        side.luck = {}
        if returned:
            side.character.refresh_from_db(fields=["luck"])
            points = min(side.character.luck + len(returned), MOST_LUCK)
            label = f"{actor.campaign.rules.luck_name} returned"
            luck_set(actor, side.character, points, label, cause=by_roll(roll.id, undoing=True))


def luck_charge_again(actor: Member, roll: Roll) -> None:
    """While a roll is being restored, spend again the points that bought its dice.

    Voiding takes back what other uses gave, but these dice would stay and be free.
    """
    voiding = roll.amendments.filter(kind=Amendment.Kind.VOID).order_by("number").last()
    if not (voiding and actor.campaign.uses_luck):
        return
    name, rerolling = actor.campaign.rules.luck_name, roll.rules.rerolling_luck_uses
    for side, then in zip(roll.side_list, voiding.before["sides"], strict=True):
        bought = {use: value for use, value in then["luck"].items() if use in rerolling}
        owed = len(bought.keys() - side.luck)  # A standing roll with these dice has paid.
        if not (owed and side.character and _since_refill(side)):
            continue
        if side.character.luck < owed:
            raise ValidationError(
                f"{name} bought these dice, and {side.character} has too little left to pay for "
                f"them again. Give {side.character} more first."
            )
        side.luck = side.luck | bought
        luck_set(
            actor,
            side.character,
            side.character.luck - owed,
            f"{name} spent",
            cause=by_roll(roll.id),
        )


def _since_refill(side: Side) -> bool:
    """Carried dice may be from before a refill, even though their roll is not."""
    return since_refill((side.carried_from or side).roll)


def _check_typed(actor: Member, side: Side, use: LuckUse, dice: list[int]) -> None:
    if not use.rerolls:
        raise ValidationError({"dice": f"“{use.label}” throws no dice."})
    if not actor.is_gm and has_hidden_dice(side.roll, side):
        raise ValidationError({"dice": DRAWN_IN_SECRET})
    check_dice(side.roll.rules, side.roll.setup, Throw(side.terms, dice))


def _reroll(actor: Member, sides: list[Side], use: LuckUse, dice: list[int] | None) -> Roll:
    """The points spent so far move to the new dice, and come back if those are voided."""
    fresh = rerolled(actor, sides, dice)
    for old, new in zip(sides, fresh, strict=True):
        new.luck = {**old.luck, use.key: use.value}
        # Or a player could repeat, as their own, a test that a GM set up.
        new.roll.author = old.roll.author
    throw_and_store(actor, [side.roll for side in fresh])
    for old in sides:
        with amending(actor, old.roll, Amendment.Kind.LUCK_REROLL, reason=""):
            old.roll.voided, old.luck = True, {}
            luck_return(actor, old.roll)
    return fresh[0].roll
