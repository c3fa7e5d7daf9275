"""Rolling dice as they are typed."""

from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.access.characters import controls
from campaigns.actions.checks import clean_text
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.systems.free_dice import FREE_DICE
from engine import notation
from rolls.actions.submissions import rolls_written_at, submit
from rolls.models import Audience, Roll, Side
from rolls.pipeline.building import new_roll, seat
from rolls.pipeline.checking import (
    character_among,
    characters_by_id,
    checked_audience,
)
from rolls.pipeline.storing import throw_and_store


def roll_free(
    *,
    actor: Member,
    dice: str,
    character_id: UUID | None = None,
    label: str = "",
    audience: str = Audience.EVERYONE,
    key: str | None = None,
) -> list[Roll]:
    """Roll plain dice such as `2d6+3`."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        if earlier := submit(actor, key, "free", dice, character_id, label, audience):
            return rolls_written_at(actor, earlier)
        return _roll_free(actor, dice, character_id, label, audience)


def repeat_free(actor: Member, roll: Roll) -> list[Roll]:
    """The caller holds the campaign's lock."""
    character_id = roll.side_list[0].character_id
    return _roll_free(actor, roll.setup["notation"], character_id, roll.label, roll.audience)


def _roll_free(
    actor: Member, dice: str, character_id: UUID | None, label: str, audience: str
) -> list[Roll]:
    try:
        expression = notation.parse(dice)
    except notation.NotationError as error:
        raise ValidationError({"dice": str(error)}) from None
    label = clean_text("label", label, limits.LABEL_LENGTH)
    side = Side(kind=FREE_DICE.key, tested=str(expression))
    if character_id:
        character = character_among(characters_by_id(actor, [character_id]), character_id)
        if not controls(actor, character):
            raise PermissionDenied(f"You do not play {character}.")
        seat(side, character)
    else:
        side.is_npc, side.name_known = actor.is_gm, True
        side.player = None if actor.is_gm else actor
    audience = checked_audience(actor, audience)
    roll = new_roll(
        actor, FREE_DICE, [side], label=label, audience=audience, setup={"notation": dice}
    )
    throw_and_store(actor, [roll])
    return [roll]
