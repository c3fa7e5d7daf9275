from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.actions.locking import GMS, locked
from campaigns.models import Member
from rolls.access.rolls import get_roll
from rolls.actions.amending import require_standing
from rolls.actions.effects import effect_store
from rolls.models import Effect, Roll
from scenes.conditions.effects import CONDITION_EFFECT, condition_due
from scenes.conditions.giving import give
from scenes.models import Condition
from scenes.models.conditions import Lasts


def condition_apply(*, actor: Member, roll_id: UUID, character_id: UUID | None = None) -> Roll:
    """Give the condition of a roll's chart, once. Say to whom only if the roll names nobody."""
    with locked(actor, GMS) as actor:
        campaign, roll = actor.campaign, get_roll(actor, roll_id)
        require_standing(roll)
        due = condition_due(roll)
        if due is None or roll.effects_of(CONDITION_EFFECT):
            raise ValidationError("This roll has no condition left to give.")
        if due.character_id and character_id not in (None, due.character_id):
            raise ValidationError({"character": f"This roll gives it to {due.name}."})
        chosen = due.character_id or character_id
        character = campaign.characters.filter(id=chosen).first() if chosen else None
        if character is None:
            raise ValidationError({"character": "Choose who gets it."})
        charted, rounds = due.condition, due.condition.get("rounds")
        given = Condition(campaign=campaign, character=character, name=charted["name"])
        given.modifier, given.rounds = charted["modifier"], rounds
        given.lasts = Lasts.ROUNDS if rounds else charted["lasts"]
        give(given)
        effect = Effect(kind=CONDITION_EFFECT, subject=given.id)
        effect.description = f"{character} is {given}"
        effect.amount = int(bool(due.character_id) and character.is_known)
        effect_store(actor, roll, effect)
        return roll
