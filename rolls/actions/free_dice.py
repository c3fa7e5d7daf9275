"""Rolling dice as they are typed."""

from collections.abc import Sequence
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_text
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.systems.free_dice import FREE_DICE
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Audience, Roll, Side
from rolls.pipeline.building import new_roll, seat, seat_thrower
from rolls.pipeline.checking import checked_audience, typed_dice
from rolls.pipeline.dice_checks import check_dice
from rolls.pipeline.free_dice import CheckedDice, checked_dice
from rolls.pipeline.storing import throw_and_store


def roll_free(
    *,
    actor: Member,
    dice: str,
    character_id: UUID | None = None,
    label: str = "",
    audience: str = Audience.EVERYONE,
    physical: Sequence[int] | None = None,
    key: str | None = None,
) -> list[Roll]:
    """Roll notation such as `2d6+3`, or take what `physical` dice showed for it.

    Without a `label`, the roll has the one in the notation.
    """
    asked = [dice, character_id, label, audience, *([] if physical is None else [physical])]
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "free", *asked):
            return rolls_written_at(actor, earlier)
        roll = free_roll(actor, checked_dice(actor, dice, character_id), label, audience)
        if physical is not None:
            _take_physical(actor, roll, roll.side_list[0], physical)
        throw_and_store(actor, [roll])
        return [roll]


def repeat_free(actor: Member, roll: Roll) -> list[Roll]:
    """The same text, from today's sheet. The caller holds the campaign's lock."""
    asked = checked_dice(actor, roll.setup["notation"], roll.side_list[0].character_id)
    again = free_roll(actor, asked, roll.label, roll.audience)
    again.listeners = roll.listeners
    throw_and_store(actor, [again])
    return [again]


def free_roll(actor: Member, asked: CheckedDice, label: str, audience: str) -> Roll:
    """Unsaved, and without its dice."""
    side = Side(kind=FREE_DICE.key, tested=str(asked.expression.without_target), terms=asked.terms)
    if asked.character:
        seat(side, asked.character)
    else:
        seat_thrower(side, actor)
    return new_roll(
        actor,
        FREE_DICE,
        [side],
        label=clean_text("label", label, limits.LABEL_LENGTH) or asked.expression.label,
        audience=checked_audience(actor, audience),
        setup={"notation": asked.text},
    )


def _take_physical(actor: Member, roll: Roll, side: Side, dice: Sequence[int]) -> None:
    try:
        side.dice, side.typed = typed_dice(actor, roll.audience, dice) or [], True
        check_dice(FREE_DICE, roll.setup, side.throw)
    except ValidationError as error:  # Here `dice` is the notation.
        raise ValidationError({"physical": error.messages}) from None
