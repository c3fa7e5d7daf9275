"""Saving free dice under a name."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_name
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from rolls.access.formulas import formulas_of, get_formula
from rolls.models import Formula
from rolls.pipeline.free_dice import checked_dice


def formula_save(
    *, actor: Member, name: str, dice: str, character_id: UUID | None = None
) -> Formula:
    """For a character, or else for the actor. A formula of theirs with this name is replaced."""
    with locked(actor, PLAYERS_AND_GMS) as actor:
        asked, name = checked_dice(actor, dice, character_id), clean_name(name)
        formula = formulas_of(actor, character_id).filter(name__any_case=name).first()
        if formula is None:
            _require_room(actor, character_id)
            member = None if asked.character else actor
            formula = Formula(campaign=actor.campaign, character=asked.character, member=member)
        formula.name, formula.dice = name, asked.text
        formula.save()
        return formula


def formula_remove(*, actor: Member, formula_id: UUID) -> Formula:
    with locked(actor, PLAYERS_AND_GMS) as actor:
        formula = get_formula(actor, formula_id)
        formula.delete()
        return formula


def _require_room(actor: Member, character_id: UUID | None) -> None:
    if formulas_of(actor, character_id).count() >= limits.FORMULAS:
        problem = f"A character or a member can save {limits.FORMULAS} formulas."
        raise ValidationError({"name": f"{problem} Remove one first."})
