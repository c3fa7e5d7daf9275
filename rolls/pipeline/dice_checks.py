"""Whether a side's dice are ones that it could have thrown."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from campaigns.systems import Rules
from campaigns.systems.base import MOST_DICE, TOO_MANY_DICE
from campaigns.systems.values import Setup, Throw
from engine.dice import check
from rolls.models import Audience, Roll, Side

DRAWN_IN_SECRET = "Which dice this takes rests on hidden numbers, so Rollbook draws them."
IMPOSSIBLE = "The rules cannot make this roll with these numbers, so nothing was stored. Ask a GM."


@contextmanager
def refusing_the_impossible(*, veiled: bool = False) -> Iterator[None]:
    """Refuse what the rules cannot throw or read. Their reason may name numbers that are veiled."""
    try:
        yield
    except ValueError as error:
        raise ValidationError(IMPOSSIBLE if veiled else str(error), code="impossible") from None


def has_hidden_dice(roll: Roll, side: Side) -> bool:
    """Whether its player may not know even which dice it takes. The roll may be a draft."""
    return roll.audience == Audience.OUTCOME and roll.rules.dice_tell(roll.setup, side.throw)


def check_dice(rules: Rules, setup: Setup, side: Throw) -> None:
    if problem := dice_problem(rules, setup, side):
        raise ValidationError({"dice": problem})


def dice_problem(rules: Rules, setup: Setup, side: Throw) -> str | None:
    if len(side.dice) > MOST_DICE:
        return TOO_MANY_DICE
    try:
        faces = rules.side_faces(setup, side)
        if len(side.dice) != len(faces) and len(set(faces)) != 1:
            return f"This test takes {len(faces)} dice, not {len(side.dice)}."
        if len(side.dice) != len(faces):
            check(side.dice, count=len(faces), faces=faces[0])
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
