"""Whether a side's dice are ones that it could have thrown."""

from django.core.exceptions import ValidationError

from campaigns.systems import Rules
from campaigns.systems.base import MOST_DICE, TOO_MANY_DICE
from campaigns.systems.values import Setup, Throw
from engine.dice import check
from rolls.models import Roll, Side


def check_dice(rules: Rules, setup: Setup, side: Throw) -> None:
    if problem := dice_problem(rules, setup, side):
        raise ValidationError({"dice": problem})


def dice_problem(rules: Rules, setup: Setup, side: Throw) -> str | None:
    if len(side.dice) > MOST_DICE:
        return TOO_MANY_DICE
    faces = rules.side_faces(setup, side)
    if len(side.dice) != len(faces) and len(set(faces)) != 1:
        return f"This test takes {len(faces)} dice, not {len(side.dice)}."
    try:
        check(side.dice, count=len(faces), faces=max(faces, default=1))
        for die, most in zip(side.dice, faces, strict=True):
            check([die], count=1, faces=most)
    except ValueError as error:
        return str(error)
    return None


def stored_dice_problem(roll: Roll, side: Side) -> str | None:
    """Rules without `more_dice` may `draw` as they like, so only their `resolve` can judge."""
    if side.carried_from_id or not roll.rules.dice_vary:
        return None
    return dice_problem(roll.rules, roll.setup, side.throw)
