"""What a correction does to a roll and its sides, in memory."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name, clean_text
from campaigns.models import Character, Member
from campaigns.systems.picks import TEST, Picked, clean_picks, still_offered
from campaigns.systems.sheets import SKILL
from campaigns.systems.values import MODIFIER, Term, Throw
from rolls.models import Roll, Side
from rolls.pipeline.aiming import aim, is_against_target, target_among
from rolls.pipeline.amounts import read_amount_terms, type_amount_dice, typed_amount_dice
from rolls.pipeline.building import (
    SAVED,
    attitudes_of,
    face,
    name_trick,
    read_options,
    read_sheet,
    read_sheetless,
    readings_of,
    seat,
)
from rolls.pipeline.checking import (
    character_among,
    characters_by_id,
    modifier_terms,
    npc_among,
    split_options,
)
from rolls.pipeline.dice_checks import check_dice
from rolls.pipeline.free_dice import terms_read_again
from rolls.pipeline.picking import with_another_skill
from rolls.pipeline.pricing import correct_price
from rolls.pipeline.sources import ROLL_SOURCES
from rolls.pipeline.standing import KINDS, corrected_standing
from rolls.specs import Correction, Modifier, SideCorrection, errors_of_side


def correct(actor: Member, roll: Roll, correction: Correction) -> None:
    """The caller has checked permission."""
    roller_id = roll.side_list[0].character_id
    changes = _changes_of_sides(roll, correction)
    for position, change in changes.items():
        with errors_of_side(position):
            _correct_side(actor, roll, roll.side_list[position], change)
    new_roller = roll.side_list[0].character_id != roller_id
    target = _new_target(actor, roll, correction.target)
    if target and target.is_npc and is_against_target(roll) and not correction.no_npc:
        correction = replace(correction, against=correction.against or target.id)
    _correct_test(actor, roll, correction, new_roller=new_roller)
    correct_price(roll, correction)
    if target:
        aim(roll, target)
    name_trick(roll)
    for side in roll.side_list:
        side.luck = roll.rules.spent_luck(side.throw)
    # Last, because the rest decides which dice a side has.
    for position, change in changes.items():
        if change.dice is not None:
            with errors_of_side(position):
                _correct_dice(roll, roll.side_list[position], list(change.dice))


def _changes_of_sides(roll: Roll, correction: Correction) -> dict[int, SideCorrection]:
    """With what the options ask of the sides. It moves the roll to the test that they name."""
    changes = dict(correction.sides)
    if roll.is_free or not correction.options:
        return changes
    earlier = roll.test_rules
    traits = roll.campaign.traits.as_read(earlier.read_back_npc(roll.options, roll.setup))
    test = {TEST: correction.options[TEST]} if correction.options.get(TEST) else {}
    rules = earlier.for_test(roll.options | test)
    _, choices = split_options(rules, traits, correction.options, opposed=roll.opposed)
    if rules is not earlier:
        roll.options = roll.options | test
        # A side keeps what the new test also asks of it.
        offered = rules.side_picks(traits)
        for side in roll.side_list:
            picks = still_offered(offered, side.picks)
            _retest(side, picks, side.character_id)
    if choices:
        change = changes.get(0, SideCorrection())
        changes[0] = replace(change, picks={**choices, **(change.picks or {})})
    return changes


def _terms_of(side: Side, *kinds: str) -> list[Term]:
    return [term for term in side.terms if term["kind"] in kinds]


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
        was_target = is_against_target(roll)
        roll.against = npc_among(characters_by_id(actor, [npc_id]), npc_id)
        if was_target:
            aim(roll, roll.against)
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
    return {**options, **{key: value for key, value in given.items() if value or key != TEST}}


def _correct_side(actor: Member, roll: Roll, side: Side, change: SideCorrection) -> None:
    if roll.system in ROLL_SOURCES and change != SideCorrection():
        raise ValidationError("Only its label can be corrected. Void it and roll again.")
    if roll.is_free and (change.picks or change.modifiers):
        raise ValidationError({"modifiers": "Free dice have none. Void them and roll again."})
    if change.without_terms:
        _take_off(side, change.without_terms)
    earlier_character_id = side.character_id
    is_new = change.character not in (None, side.character_id)
    if change.character and is_new:
        if side.luck:
            problem = f"{side} has spent {roll.rules.luck_name} on it. Void this roll."
            raise ValidationError({"character": problem})
        if any(other.character_id == change.character for other in roll.side_list):
            raise ValidationError({"character": "That character is the other side."})
        was_target = roll.target_id and roll.target_id == side.character_id
        seat(side, character_among(characters_by_id(actor, [change.character]), change.character))
        read_amount_terms(roll, side)
        if was_target and roll.opposed:
            aim(roll, side.character)
    if change.amount_dice is not None:
        _correct_amount_dice(roll, side, change.amount_dice)
    if change.name is not None:
        if side.character:
            raise ValidationError({"name": "Only a side without a sheet has a name to change."})
        side.name = clean_name(change.name)
    if roll.is_free:
        side.terms = terms_read_again(side) if is_new else side.terms
    elif is_new or change.picks:
        picks = _corrected_picks(side, change.picks or {}, is_new=is_new)
        _retest(side, picks, earlier_character_id)
    if change.modifiers is not None:
        modifiers = _corrected_modifiers(actor, _terms_of(side, MODIFIER), list(change.modifiers))
        side.terms = [*(term for term in side.terms if term["kind"] != MODIFIER), *modifiers]


def _take_off(side: Side, labels: Sequence[str]) -> None:
    standing = _terms_of(side, *KINDS)
    if unknown := set(labels) - {term["label"] for term in standing}:
        problem = f"This side has no condition or the like called “{min(unknown)[:40]}”."
        raise ValidationError({"without_terms": problem})
    side.terms = [t for t in side.terms if not (t in standing and t["label"] in labels)]


def _retest(side: Side, picks: Picked, earlier_character_id: UUID | None) -> None:
    earlier_skill = side.skill
    basis = _read_again(side, picks, is_new=side.character_id != earlier_character_id)
    standing = _terms_of(side, *KINDS)
    standing = corrected_standing(side, standing, earlier_character_id, earlier_skill)
    side.terms = [*basis, *_terms_of(side, SAVED), *standing, *_terms_of(side, MODIFIER)]


def _read_again(side: Side, picks: Picked, *, is_new: bool) -> list[Term]:
    rules, campaign = side.roll.test_rules, side.roll.campaign
    if not side.character:
        return read_sheetless(rules, side, campaign.traits, picks)
    side.character.campaign = campaign
    # What the correction does not touch stays as the sheet had it at the time.
    kept = [] if is_new else readings_of(side)
    sheet = side.character.sheet_as(is_npc=side.is_npc).as_read(kept)
    # The roll's version may have a list that today's has dropped.
    return read_sheet(rules, side, replace(sheet, kinds={**rules.kinds, **sheet.kinds}), picks)


def _corrected_picks(side: Side, given: Picked, *, is_new: bool) -> Picked:
    """Another skill or character brings its own usual picks, where no saved test sets them."""
    roll = side.roll
    choices = roll.test_rules.side_picks(roll.campaign.traits)
    given = dict.fromkeys(given, "") | clean_picks(choices, given)
    skill = given.get(SKILL, side.skill)
    if skill and skill != side.skill:
        return with_another_skill(choices, side.picks, given)
    if skill and is_new:
        saved = roll.saved_test.picks if roll.saved_test else {}
        kept = {SKILL: skill, **dict(side.picks.items() & saved.items())}
        return with_another_skill(choices, side.picks, {**kept, **given})
    return {**side.picks, **given}


def _correct_dice(roll: Roll, side: Side, dice: list[int]) -> None:
    if not side.typed:
        raise ValidationError({"dice": "Rollbook drew these dice, so they cannot change."})
    check_dice(roll.rules, roll.setup, Throw(side.terms, dice))
    side.corrected_dice = None if dice == side.dice else dice


def _correct_amount_dice(roll: Roll, side: Side, dice: Sequence[int]) -> None:
    if not typed_amount_dice(side):
        raise ValidationError({"amount_dice": "Only physical dice of an amount can change."})
    type_amount_dice(roll, dice)


def _new_target(actor: Member, roll: Roll, target_id: UUID | None) -> Character | None:
    if target_id is None or target_id == roll.target_id:
        return None
    if roll.is_free:
        raise ValidationError({"target": "Free dice are not aimed at anyone."})
    return target_among(characters_by_id(actor, [target_id]), target_id)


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
