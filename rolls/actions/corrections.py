"""Putting right how a roll was entered. Drawn dice are never touched."""

from contextlib import suppress
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from rolls.access.offers import entered_side, left_to_gms
from rolls.access.rolls import get_roll
from rolls.actions.amending import (
    NoChangeError,
    amending,
    require_standing,
    sharing_dice,
    take_after,
    taking_other_dice,
)
from rolls.actions.overruling import strike_out
from rolls.models import Amendment, Roll, Side
from rolls.pipeline.correcting import correct
from rolls.pipeline.rerolling import successors, throw_afresh
from rolls.pipeline.storing import throw_and_store
from rolls.pipeline.versions import version
from rolls.specs import Correction, SideCorrection


class StaleCorrectionError(ValidationError):
    def __init__(self) -> None:
        super().__init__(
            "Someone else corrected this roll while you were typing. Look at it as it is now, "
            "and save again if your change is still needed.",
            code="stale",
        )


def roll_correct(
    *,
    actor: Member,
    roll_id: UUID,
    correction: Correction,
    reason: str = "",
    based_on: int | None = None,
) -> Roll:
    """A GM corrects anything, and a player their own modifiers.

    `based_on` is the revision that the actor was looking at, so that they cannot unknowingly undo
    a correction made since. One that takes other dice gives the roll that replaces this one.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        roll = get_roll(actor, roll_id)
        _check_permission(actor, roll, correction)
        require_standing(roll)
        corrections = roll.amendments.filter(kind=Amendment.Kind.CORRECTION)
        if based_on is not None and corrections.filter(number__gt=based_on).exists():
            raise StaleCorrectionError

        if correction.reroll and (reroll := _reroll(actor, roll, correction, reason)):
            roll = reroll
        else:
            with amending(actor, roll, Amendment.Kind.CORRECTION, reason):
                correct(actor, roll, correction)
        for side in (side for side in roll.side_list if _is_touched(side, correction)):
            for other_roll, other in sharing_dice(actor, side):
                kind = Amendment.Kind.CORRECTION
                with suppress(NoChangeError), amending(actor, other_roll, kind, reason):
                    take_after(other, side)
        return roll


def _is_touched(side: Side, correction: Correction) -> bool:
    """Options may hold the first side's own choices."""
    chosen = not side.position and side.picks.keys() & (correction.options or {}).keys()
    return side.position in correction.sides or bool(chosen)


def _check_permission(actor: Member, roll: Roll, correction: Correction) -> None:
    if actor.is_gm:
        if not correction.sides.keys() <= {side.position for side in roll.side_list}:
            raise ValidationError({"sides": "This roll has no such side."})
        return
    own = {side.position for side in roll.side_list if entered_side(actor, roll, side)}
    allowed = {
        position: SideCorrection(modifiers=change.modifiers)
        for position, change in correction.sides.items()
        if position in own
    }
    if not own or correction != Correction(sides=allowed):
        raise PermissionDenied("A player can correct only their own modifiers.")
    if refusal := left_to_gms(roll):
        raise PermissionDenied(refusal)
    for position in allowed:
        if any(left_to_gms(other) for other, _ in sharing_dice(actor, roll.side_list[position])):
            raise PermissionDenied("Only a GM can correct this roll now.")


def _reroll(actor: Member, roll: Roll, correction: Correction, reason: str) -> Roll | None:
    """Replace the roll by a corrected one, if a side must be thrown again for that."""
    draft = get_roll(actor, roll.id)
    correct(actor, draft, correction)
    if not (misfits := list(taking_other_dice(draft, version(roll)))):
        return None
    (corrected,) = rerolls = successors(actor, [draft])
    corrected.replaces = roll
    for side in misfits:
        fresh = [corrected.side_list[side.position]]
        # Options are corrected roll by roll, so with new ones the other contests keep their dice.
        for other, shared in sharing_dice(actor, side) if draft.setup == roll.setup else ():
            rerolls += successors(actor, [other])
            fresh.append(rerolls[-1].side_list[shared.position])
            take_after(fresh[-1], fresh[0])
        throw_afresh(fresh)
    throw_and_store(actor, rerolls)
    for old in filter(None, (each.replaces for each in rerolls)):
        strike_out(actor, old, Amendment.Kind.REROLL, reason)
    return corrected
