"""Putting right how a roll was entered. Drawn dice are never touched."""

from contextlib import suppress
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name, clean_text
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.systems.picks import Picked, clean_picks
from campaigns.systems.sheets import SKILL
from campaigns.systems.values import MODIFIER, Term, Throw
from rolls.access.offers import entered_side, left_to_gms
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
    name_trick,
    read_options,
    read_sheet,
    readings_of,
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
            roller_id = roll.side_list[0].character_id
            for position, change in correction.sides.items():
                with errors_of_side(position):
                    _correct_side(actor, roll, roll.side_list[position], change)
            new_roller = roll.side_list[0].character_id != roller_id
            _correct_test(actor, roll, correction, new_roller=new_roller)
            name_trick(roll)
            for side in roll.side_list:
                side.luck = roll.rules.spent_luck(side.throw)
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


def _correct_test(actor: Member, roll: Roll, correction: Correction, *, new_roller: bool) -> None:
    if correction.label is not None:
        roll.label = clean_text("label", correction.label, limits.LABEL_LENGTH)
    if roll.opposed and roll.test_rules.players_act_first:
        acting, other = roll.side_list
        if acting.is_npc and not other.is_npc:
            raise ValidationError("A player’s character must be the acting side. Void this roll.")
    if correction.no_npc and correction.against:
        raise ValidationError({"against": "Choose an NPC or take the NPC away, not both."})
    npc_id = None if correction.no_npc else correction.against or roll.against_id
    new_npc = npc_id != roll.against_id
    if not (new_npc or correction.options or (new_roller and npc_id)):
        return
    if roll.is_free:
        raise ValidationError("Free dice are not rolled against anything.")

    kept = [] if new_npc else roll.test_rules.read_back_npc(roll.options, roll.setup)
    roll.options = _corrected_options(roll, correction)
    if npc_id and new_npc:
        roll.against = npc_among(characters_by_id(actor, [npc_id]), npc_id)
    if not npc_id:
        roll.against, roll.against_name, roll.against_known, roll.attitude = None, "", False, ""
    elif roll.against and (new_npc or new_roller):
        face(roll, roll.against, attitudes_of(roll.against, roll.side_list))
    read_options(roll, kept)


def _corrected_options(roll: Roll, correction: Correction) -> dict[str, str]:
    """An option that stood in for another, as an NPC's trait does for the DL, gives way to it."""
    rules, given = roll.test_rules, correction.options or {}
    options = rules.settled_options(roll.options, roll.setup)
    picks = {pick.key: pick for pick in rules.test_picks(roll.campaign.traits)}
    for pick in (each for each in picks.values() if each.replaces):
        replaced = picks[pick.replaces]
        wanted = clean_picks([replaced], {replaced.key: given.get(replaced.key, "")})
        if not given.get(pick.key):
            if wanted or correction.no_npc:
                options.pop(pick.key, None)
        # A program may send back the options that it read, and those ask for no change.
        elif not wanted.items() <= options.items() | roll.options.items():
            problem = f"“{pick.label}” would take its place. Choose one of the two."
            raise ValidationError({replaced.key: problem})
    return {**options, **given}


def _correct_side(actor: Member, roll: Roll, side: Side, change: SideCorrection) -> None:
    if roll.is_free and (change.picks or change.modifiers):
        raise ValidationError({"modifiers": "Free dice have none. Void them and roll again."})
    basis = [term for term in side.terms if term["kind"] not in (SAVED, MODIFIER)]
    saved = [term for term in side.terms if term["kind"] == SAVED]
    modifiers = [term for term in side.terms if term["kind"] == MODIFIER]

    is_new = change.character not in (None, side.character_id)
    if change.character and is_new:
        if side.luck:
            raise ValidationError({"character": f"{side} has spent Luck on it. Void this roll."})
        if any(other.character_id == change.character for other in roll.side_list):
            raise ValidationError({"character": "That character is the other side."})
        seat(side, character_among(characters_by_id(actor, [change.character]), change.character))
    if change.name is not None:
        if side.character:
            raise ValidationError({"name": "Only a side without a sheet has a name to change."})
        side.name = clean_name(change.name)
    if side.character and not roll.is_free and (is_new or change.picks):
        side.character.campaign = roll.campaign
        # What the correction does not touch stays as the sheet had it at the time.
        kept = [] if is_new else readings_of(side)
        sheet = side.character.sheet_as(is_npc=side.is_npc).as_read(kept)
        picks = _corrected_picks(side, change.picks or {}, is_new=is_new)
        basis = read_sheet(roll.test_rules, side, sheet, picks)
    if change.modifiers is not None:
        modifiers = _corrected_modifiers(actor, modifiers, list(change.modifiers))
    side.terms = [*basis, *saved, *modifiers]


def _corrected_picks(side: Side, given: Picked, *, is_new: bool) -> Picked:
    """Another skill or character brings its own usual picks, where no saved test sets them."""
    roll = side.roll
    choices = roll.test_rules.side_picks(roll.campaign.traits)
    given = dict.fromkeys(given, "") | clean_picks(choices, given)
    skill = given.get(SKILL, side.skill)
    if skill and skill != side.skill:
        return given
    if skill and is_new:
        saved = roll.saved_test.picks if roll.saved_test else {}
        return {SKILL: skill, **dict(side.picks.items() & saved.items()), **given}
    return {**side.picks, **given}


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
