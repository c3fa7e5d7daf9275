"""Checks what someone asked for, and turns it into an unsaved `Request`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits, sql
from campaigns.access.characters import controls
from campaigns.actions.checks import clean_name, clean_text
from campaigns.models import Campaign, Character, Member, SavedTest
from campaigns.sheets.amounts import formula_problems
from campaigns.systems import System
from campaigns.systems.picks import TEST, Picked, clean_picks, still_offered
from campaigns.systems.sheets import Traits
from campaigns.systems.values import MODIFIER, Term
from rolls.models import Audience, Request, RequestSide
from rolls.pipeline.aiming import target_among, turn_against_target, with_opponent
from rolls.pipeline.picking import fits_the_rules, opposing_picks, rules_for
from rolls.pipeline.pricing import checked_price
from rolls.pipeline.standing import checked_leave_out
from rolls.pipeline.verdicts import checked_verdict
from rolls.specs import Modifier, RollSpec, SideSpec, errors_of_side

CHARACTERS_IN_PLAY = f"""
    SELECT {sql.columns(Character)} FROM campaigns_character
    WHERE campaign_id = %s AND id = ANY(%s) AND retired_at IS NULL
"""


def checked_request(actor: Member, spec: RollSpec) -> Request:
    """It does not check that the actor controls the sides: a request may name anyone's."""
    campaign = actor.campaign
    if not campaign.rules.has_tests:
        raise ValidationError("This game has no tests. Roll free dice, such as 2d6+3.")
    saved_test = _saved_test(actor, spec)
    spec = with_opponent(spec, saved_test)
    if saved_test and saved_test.opposed and not spec.opposed:
        raise ValidationError({"saved_test": f"{saved_test} is opposed, so it needs an opponent."})
    least = 2 if spec.opposed else 1
    if not least <= len(spec.sides) <= limits.SIDES:
        raise ValidationError({"sides": f"This test takes {least} to {limits.SIDES} sides."})
    named = [spec.against, spec.target, *(side.character for side in spec.sides)]
    characters = characters_by_id(actor, named)
    options, side_choices = _options(campaign, spec, saved_test)
    request = Request(
        campaign=campaign,
        author=actor,
        created_at=campaign.clock,
        label=clean_text("label", spec.label, limits.LABEL_LENGTH),
        audience=checked_audience(actor, spec.audience),
        opposed=spec.opposed,
        saved_test=saved_test,
        against=npc_among(characters, spec.against) if spec.against else None,
        target=target_among(characters, spec.target) if spec.target else None,
        options=options,
        price=checked_price(spec.price, saved_test.chart if saved_test else {}),
        selling=spec.selling,
        verdict=checked_verdict(campaign, spec, options),
    )
    turn_against_target(request)
    request.side_list = []
    seated: set[UUID | None] = set()
    for position, side in enumerate(spec.sides):
        if side_choices and not (spec.opposed and position):
            side = replace(side, picks={**side_choices, **side.picks})
        with errors_of_side(position):
            request.side_list.append(_side(actor, request, side, characters))
            if side.character and side.character in seated:
                name = request.side_list[-1]
                raise ValidationError({"character": f"{name} is in this test already."})
        seated.add(side.character)
    if request.against and not actor.is_gm and campaign.rules.reads_npc(request.options):
        _veil_npc(request)
    if request.target and not request.target.is_known:
        _veil_target(request)
    return request


def controls_side(member: Member, side: RequestSide) -> bool:
    if side.character:
        return controls(member, side.character)
    return member.is_gm or side.entered_by_id == member.id


def characters_by_id(actor: Member, ids: Sequence[UUID | None]) -> dict[UUID, Character]:
    """Those of them that are in play, and that the actor may know of."""
    wanted = [character_id for character_id in ids if character_id]
    characters = sql.select(Character, CHARACTERS_IN_PLAY, actor.campaign_id, wanted)
    for character in characters:
        character.campaign = actor.campaign
    return {each.id: each for each in characters if actor.is_gm or each.is_known}


def npc_among(characters: Mapping[UUID, Character], npc_id: UUID) -> Character:
    if npc_id not in characters or not characters[npc_id].is_npc:
        raise ValidationError({"against": "There is no such NPC in this campaign."})
    return characters[npc_id]


def character_among(characters: Mapping[UUID, Character], character_id: UUID) -> Character:
    if character_id not in characters:
        raise ValidationError({"character": "There is no such character in this campaign."})
    return characters[character_id]


def checked_audience(actor: Member, audience: str) -> str:
    if audience not in Audience.values:
        raise ValidationError({"audience": f"Choose one of: {', '.join(Audience.values)}."})
    if audience == Audience.GM and not actor.is_gm:
        raise ValidationError({"audience": "Only a GM can roll for GMs only."})
    return audience


def split_options(
    rules: System, traits: Traits, given: Picked, *, opposed: bool
) -> tuple[dict[str, str], dict[str, str]]:
    """The options of one test, and the choices among them that are for whoever rolls it."""
    of_test = rules.test_picks(traits)
    if TEST in given:  # Alone, as the rest would be held to another test.
        clean_picks(of_test, {TEST: given[TEST]})
    if opposed and not rules.can_be_opposed:
        raise ValidationError({"sides": "This test cannot be opposed."})
    of_sides = [pick for pick in rules.side_picks(traits) if not pick.needs_sheet]
    cleaned = clean_picks([*of_sides, *of_test], given)
    return still_offered(of_test, cleaned), still_offered(of_sides, cleaned)


def modifier_terms(actor: Member, modifiers: Sequence[Modifier], others: int = 0) -> list[Term]:
    """`others` is how many modifiers the side has already."""
    if len(modifiers) + others > limits.MODIFIERS:
        raise ValidationError({"modifiers": f"A side has at most {limits.MODIFIERS} modifiers."})
    terms = []
    for modifier in modifiers:
        label = clean_text("modifiers", modifier.label, limits.NAME_LENGTH)
        if abs(modifier.value) > limits.MODIFIER_SIZE:
            raise ValidationError({"modifiers": f"A modifier is within ±{limits.MODIFIER_SIZE}."})
        term = Term(label=label, value=modifier.value, kind=MODIFIER)
        if actor.is_gm:
            term["by_gm"] = True
        terms.append(term)
    return terms


def typed_dice(
    actor: Member, audience: str, dice: Sequence[int] | None, name: str = "dice"
) -> list[int] | None:
    if dice is not None and audience == Audience.BLIND and not actor.is_gm:
        raise ValidationError({name: "You would see the result, so Rollbook draws these dice."})
    return None if dice is None else list(dice)


def _saved_test(actor: Member, spec: RollSpec) -> SavedTest | None:
    if spec.saved_test is None:
        return None
    saved_test = actor.campaign.saved_tests.filter(id=spec.saved_test, retired_at=None).first()
    if saved_test is None:
        kind = actor.campaign.rules.saved_test_name
        raise ValidationError({"saved_test": f"There is no such {kind} in this campaign."})
    if not fits_the_rules(
        actor.campaign, saved_test.options, saved_test.picks, opposed=saved_test.opposed
    ):
        problem = f"The rules have changed since {saved_test} was saved. A GM can edit it."
        raise ValidationError({"saved_test": problem})
    for problem in formula_problems(saved_test).values():
        raise ValidationError({"saved_test": f"{problem} A GM can edit {saved_test}’s amount."})
    return saved_test


def _options(
    campaign: Campaign, spec: RollSpec, saved_test: SavedTest | None
) -> tuple[dict[str, str], dict[str, str]]:
    saved: Picked = saved_test.options if saved_test else {}
    rules = campaign.rules.for_test({**spec.options, **saved})
    options, choices = split_options(rules, campaign.traits, spec.options, opposed=spec.opposed)
    if rules.tests:  # Named even if it is the first, which it may not be by the time of an answer.
        options.setdefault(TEST, next(iter(rules.tests)))
    return {**options, **saved}, choices


def _side(
    actor: Member, request: Request, spec: SideSpec, characters: Mapping[UUID, Character]
) -> RequestSide:
    offered = rules_for(request).side_picks(actor.campaign.traits)
    side = RequestSide(
        request=request,
        position=len(request.side_list),
        picks=clean_picks(offered, spec.picks),
        modifiers=modifier_terms(actor, spec.modifiers),
        dice=typed_dice(actor, request.audience, spec.dice),
        leave_out=checked_leave_out(spec.leave_out),
        amount_dice=typed_dice(actor, request.audience, spec.amount_dice, "amount_dice"),
    )
    if request.opposed and request.side_list and not request.saved_test:
        # Copied now, so that the first side's answer cannot change what an opponent tests.
        side.picks = opposing_picks(offered, request.side_list[0].picks, side.picks)
    if spec.character:
        side.character = character_among(characters, spec.character)
        return side
    if not spec.name:
        raise ValidationError({"name": "Choose a character, or give this side a name."})
    side.name, side.entered_by = clean_name(spec.name), None if actor.is_gm else actor
    return side


def _veil_npc(request: Request) -> None:
    """A player's roll must not show them an NPC's sheet or attitude. The GM can reveal it later."""
    if request.audience == Audience.PRIVATE:
        raise ValidationError(
            {"audience": "That would show you the NPC’s numbers. Choose one that hides them."}
        )
    if request.audience == Audience.EVERYONE:
        request.audience = Audience.OUTCOME


def _veil_target(request: Request) -> None:
    """A target whom players have not met stays unnamed, even if it resists or gives the DL."""
    in_it = [request.against, *(side.character for side in request.side_list)]
    if request.audience == Audience.EVERYONE and request.target in in_it:
        request.audience = Audience.OUTCOME
