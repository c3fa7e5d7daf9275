"""Putting right how a roll was entered. Drawn dice are never touched."""

from contextlib import suppress
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name, clean_text
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.systems.sheets import SKILL
from campaigns.systems.values import MODIFIER, Term, Throw
from rolls.access.offers import corrects_side
from rolls.access.rolls import get_roll
from rolls.actions.amending import (
    NoChangeError,
    amending,
    require_standing,
    sharing_dice,
    take_after,
)
from rolls.models import Amendment, Roll, Side
from rolls.pipeline.building import (
    SAVED,
    attitudes_of,
    face,
    read_options,
    read_sheet,
    seat,
)
from rolls.pipeline.checking import character_among, characters_by_id, modifier_terms, npc_among
from rolls.pipeline.dice_checks import check_dice
from rolls.specs import Correction, Modifier, SideCorrection, errors_of_side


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
    a correction made since.
    """
    with locked(actor, PLAYERS_AND_GMS) as actor:
        roll = get_roll(actor, roll_id)
        _check_permission(actor, roll, correction)
        require_standing(roll)
        corrections = roll.amendments.filter(kind=Amendment.Kind.CORRECTION)
        if based_on is not None and corrections.filter(number__gt=based_on).exists():
            raise StaleCorrectionError

        with amending(actor, roll, Amendment.Kind.CORRECTION, reason):
            for position, change in correction.sides.items():
                with errors_of_side(position):
                    _correct_side(actor, roll, roll.side_list[position], change)
            _correct_test(actor, roll, correction)
            # Last, because the rest decides which dice a side has.
            for position, change in correction.sides.items():
                if change.dice is not None:
                    with errors_of_side(position):
                        _correct_dice(roll, roll.side_list[position], list(change.dice))
        for side in (roll.side_list[position] for position in correction.sides):
            for other_roll, other in sharing_dice(actor, side):
                kind = Amendment.Kind.CORRECTION
                with suppress(NoChangeError), amending(actor, other_roll, kind, reason):
                    take_after(other, side)
        return roll


def _check_permission(actor: Member, roll: Roll, correction: Correction) -> None:
    own = {side.position for side in roll.side_list if corrects_side(actor, roll, side)}
    if actor.is_gm:
        if not correction.sides.keys() <= own:
            raise ValidationError({"sides": "This roll has no such side."})
        return
    allowed = {
        position: SideCorrection(modifiers=change.modifiers)
        for position, change in correction.sides.items()
        if position in own
    }
    if not own or correction != Correction(sides=allowed):
        raise PermissionDenied("A player can correct only their own modifiers.")


def _correct_test(actor: Member, roll: Roll, correction: Correction) -> None:
    if correction.label is not None:
        roll.label = clean_text("label", correction.label, limits.LABEL_LENGTH)
    if roll.opposed and roll.test_rules.players_act_first:
        acting, other = roll.side_list
        if acting.is_npc and not other.is_npc:
            raise ValidationError("A player’s character must be the acting side. Void this roll.")
    new_roller = any(change.character for change in correction.sides.values())
    if correction.against:
        npc = npc_among(characters_by_id(actor, [correction.against]), correction.against)
    elif new_roller and roll.against:
        npc = roll.against
    elif correction.options:
        npc = None
    else:
        return
    if roll.is_free:
        raise ValidationError("Free dice are not rolled against anything.")
    if npc:
        face(roll, npc, attitudes_of(npc, roll.side_list))
    roll.options = {**roll.options, **(correction.options or {})}
    read_options(roll)


def _correct_side(actor: Member, roll: Roll, side: Side, change: SideCorrection) -> None:
    if roll.is_free and (change.picks or change.modifiers):
        raise ValidationError({"modifiers": "Free dice have none. Void them and roll again."})
    basis = [term for term in side.terms if term["kind"] not in (SAVED, MODIFIER)]
    saved = [term for term in side.terms if term["kind"] == SAVED]
    modifiers = [term for term in side.terms if term["kind"] == MODIFIER]

    if change.character and change.character != side.character_id:
        if side.luck:
            raise ValidationError({"character": f"{side} has spent Luck on it. Void this roll."})
        if any(other.character_id == change.character for other in roll.side_list):
            raise ValidationError({"character": "That character is the other side."})
        seat(side, character_among(characters_by_id(actor, [change.character]), change.character))
    if change.name is not None:
        if side.character:
            raise ValidationError({"name": "Only a side without a sheet has a name to change."})
        side.name = clean_name(change.name)
    if side.character and not roll.is_free and (change.character or change.picks):
        picks = dict(change.picks or {})
        # Another skill or character brings its own usual picks.
        if not (SKILL in picks or change.character) or not picks.get(SKILL, side.skill):
            picks = side.picks | picks
        picks = {SKILL: side.skill} | picks
        side.character.campaign = roll.campaign
        # What the correction does not touch keeps the value that the sheet had at the time.
        untouched = [] if change.character else basis
        kept = {t["label"]: t for t in untouched if t["kind"] not in (change.picks or ())}
        basis = [
            {**term, "value": kept.get(term["label"], term)["value"]}
            for term in read_sheet(roll.test_rules, side, side.character, picks)
        ]
    if change.modifiers is not None:
        modifiers = _corrected_modifiers(actor, modifiers, list(change.modifiers))
    side.terms = [*basis, *saved, *modifiers]


def _correct_dice(roll: Roll, side: Side, dice: list[int]) -> None:
    if not side.typed:
        raise ValidationError({"dice": "Rollbook drew these dice, so they cannot change."})
    check_dice(roll.rules, roll.setup, Throw(side.terms, dice))
    side.corrected_dice = None if dice == side.dice else dice


def _corrected_modifiers(actor: Member, old: list[Term], wanted: list[Modifier]) -> list[Term]:
    """A modifier that stays keeps its author, and a player cannot remove a GM's."""
    kept = []
    for term in old:
        same = Modifier(term["label"], term["value"])
        if term.get("by_gm") and not actor.is_gm:
            kept.append(term)
        elif same in wanted:
            wanted.remove(same)
            kept.append(term)
    return kept + modifier_terms(actor, wanted, others=len(kept))
