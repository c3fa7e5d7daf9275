"""Choosing how a campaign rolls for the order."""

from django.core.exceptions import ValidationError

from campaigns.actions.locking import GMS, locked
from campaigns.models import Campaign, Character, Member
from campaigns.sheets.amounts import formula_renamed
from campaigns.systems.picks import TEST, Picked, clean_picks
from engine import notation
from rolls.pipeline.free_dice import dice_for_anyone
from scenes.access.initiative import initiative_of, trait_picks
from scenes.models import Initiative


def initiative_set(
    *,
    actor: Member,
    method: str | None = None,
    formula: str | None = None,
    npc_formula: str | None = None,
    picks: Picked | None = None,
) -> Initiative:
    """Change only what is given. Errors of the `picks` are keyed by the pick."""
    with locked(actor, GMS) as actor:
        campaign = actor.campaign
        initiative = initiative_of(campaign)
        initiative.campaign, initiative.method = campaign, method or initiative.method
        if initiative.method not in Initiative.Method.values:
            choices = ", ".join(Initiative.Method.values)
            raise ValidationError({"method": f"Choose one of: {choices}."})
        if formula is not None:
            initiative.formula = _formula(campaign, "formula", formula)
        if npc_formula is not None:
            is_given = npc_formula.strip()
            initiative.npc_formula = is_given and _formula(campaign, "npc_formula", npc_formula)
        if picks is not None or initiative.method == Initiative.Method.TEST:
            initiative.picks = _test(campaign, initiative.picks if picks is None else picks)
        initiative.save()
        return initiative


def initiative_follow_name(campaign: Campaign, old: str, new: str) -> None:
    """A trait or a counter is being renamed. The caller holds the lock."""
    for initiative in Initiative.objects.filter(campaign=campaign):
        initiative.formula = formula_renamed(initiative.formula, old, new)
        initiative.npc_formula = formula_renamed(initiative.npc_formula, old, new)
        if max(len(initiative.formula), len(initiative.npc_formula)) > notation.MAX_LENGTH:
            raise ValidationError({"name": "That would make the formula for initiative too long."})
        initiative.save(update_fields=["formula", "npc_formula"])


def _formula(campaign: Campaign, field: str, text: str) -> str:
    try:
        asked = dice_for_anyone(text, Character(campaign=campaign, name="A character"))
    except ValidationError as error:
        raise ValidationError({field: error.messages}) from None
    if asked.expression.target or asked.expression.repeats > 1:
        raise ValidationError({field: "Initiative is one total, with no target and no repeats."})
    return asked.text


def _test(campaign: Campaign, picks: Picked) -> dict[str, str]:
    if not campaign.rules.has_tests:
        raise ValidationError({"method": "This game has no tests. Use a formula."})
    test, rules = picks.get(TEST, ""), campaign.rules.for_test(picks)
    which = [each for each in rules.test_picks(campaign.traits) if each.key == TEST]
    cleaned = clean_picks([*which, *trait_picks(campaign, test)], picks)
    traits = {key: value for key, value in cleaned.items() if key != TEST}
    rules.basis(Character(campaign=campaign).sheet, traits)
    return cleaned
