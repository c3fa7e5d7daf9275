"""Checks and stores a new condition. The caller holds the lock, and has checked permission."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.checks import clean_number
from campaigns.actions.tools import tool_use
from campaigns.models import Campaign
from campaigns.systems.picks import Pick, clean_picks
from campaigns.systems.sheets import SKILL
from scenes.access.conditions import rows_of
from scenes.actions.condition_turns import turn_to_count
from scenes.conditions.changing import changing, end, lack_of_room, namesakes
from scenes.models.conditions import CONDITIONS_TOOL, ENDED_KEPT, Condition, Ending, Lasts

CHOSEN_LASTS = (Lasts.ROUNDS, Lasts.SCENE, Lasts.REMOVED)


def give(condition: Condition) -> Condition:
    """It takes the place of one with the same name."""
    campaign, character = condition.campaign, condition.character
    if character and character.retired_at:
        raise ValidationError(f"{character} is no longer in play.")
    tool_use(campaign, CONDITIONS_TOOL)
    with changing(campaign):
        end(campaign, namesakes(condition), Ending.RENEWED)
        dismissed = {"character__is_extra": True, "character__retired_at__isnull": False}
        end(campaign, campaign.conditions.filter(**dismissed), Ending.OVER)  # To make room.
        if problem := lack_of_room(condition):
            raise ValidationError(problem)
        condition.created_at, condition.turns_left = campaign.clock, condition.rounds or 0
        condition.save()
        if condition.rounds:
            (row,) = rows_of(campaign.conditions.filter(id=condition.id))
            condition.counts_turns_of = turn_to_count(campaign, is_open=row.is_open)
            condition.save(update_fields=["counts_turns_of"])
        _forget_the_oldest(campaign)
    return condition


def clean_modifier(modifier: int) -> int:
    return clean_number("modifier", modifier, -limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)


def clean_skills(campaign: Campaign, skills: Sequence[str]) -> list[str]:
    """By key or by name."""
    pick = Pick("skills", "Skill", campaign.traits.choices(SKILL))
    keys = (key for each in skills for key in clean_picks([pick], {pick.key: each}).values())
    return list(dict.fromkeys(keys))


def clean_duration(lasts: str, rounds: int | None, usual: Lasts) -> tuple[str, int | None]:
    lasts = lasts or (usual if rounds is None else Lasts.ROUNDS)
    if lasts not in CHOSEN_LASTS:
        raise ValidationError({"lasts": f"Choose one of: {', '.join(CHOSEN_LASTS)}."})
    if lasts == Lasts.ROUNDS:
        return lasts, clean_number("rounds", rounds, 1, limits.CONDITION_ROUNDS)
    if rounds is not None:
        problem = f"It lasts {Lasts(lasts).label.lower()}, so it takes no number of rounds."
        raise ValidationError({"rounds": problem})
    return lasts, None


def _forget_the_oldest(campaign: Campaign) -> None:
    ended = campaign.conditions.exclude(ending="").order_by("-ended_at")
    campaign.conditions.filter(id__in=ended.values("id")[ENDED_KEPT:]).delete()
