from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.actions.luck import MOST_LUCK, luck_set
from campaigns.models import Member
from rolls.access.offers import luck_refusal, luck_uses, since_refill, spends_for
from rolls.access.rolls import get_roll
from rolls.actions.amending import amending, sharing_dice, sides_sharing_dice
from rolls.models import Amendment, Roll


def luck_spend(*, actor: Member, roll_id: UUID, position: int, use: str) -> Roll:
    """Spend a point on one side. A bonus counts against every opponent that the same dice face."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        roll = get_roll(actor, roll_id)
        side = next((side for side in roll.side_list if side.position == position), None)
        if side is None or side.character is None or not spends_for(actor, roll, side):
            raise PermissionDenied("You cannot spend Luck on that side of this roll.")
        if refusal := luck_refusal(actor, roll, side.character):
            raise ValidationError(refusal)
        chosen = next((each for each in luck_uses(roll, side) if each.key == use), None)
        if chosen is None:
            raise ValidationError(
                {"use": "That use of Luck is spent already, or cannot help here."}
            )

        others = sharing_dice(actor, side) if use in roll.rules.shared_luck_uses else []
        if not actor.is_gm and any(other.effect_list for other, _ in others):
            raise ValidationError("Only a GM can spend Luck on these dice now.")
        for each_roll, each_side in [(roll, side), *others]:
            if use not in each_side.luck:
                with amending(actor, each_roll, Amendment.Kind.LUCK, reason=""):
                    each_side.luck = {**each_side.luck, use: chosen.value}
        luck_set(actor, side.character, side.character.luck - 1, "Luck spent")
        return roll


def luck_return(actor: Member, roll: Roll) -> None:
    """While a roll is being voided, give back the points that no standing roll still uses."""
    for side in roll.side_list:
        if not side.luck or side.character is None:
            continue
        # Carried dice may be from before a refill, even though this roll is not.
        if not since_refill(side.carried_from.roll if side.carried_from else roll):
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
            luck_set(actor, side.character, points, "Luck returned")
