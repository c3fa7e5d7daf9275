"""How every change to conditions is made and told. The caller holds the campaign's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import QuerySet

from campaigns import limits
from campaigns.actions.events import event_for, event_store_once
from campaigns.models import Campaign
from rolls.access.visibility import onlooker
from scenes.access.conditions import Row, in_force, see_conditions, stored_conditions
from scenes.models.conditions import MOST_IN_FORCE, Condition, Ending, Lasts

CONDITION_EVENT = "condition"


@contextmanager
def changing(campaign: Campaign) -> Iterator[None]:
    """Tell of what the body does, but only those to whom it makes a difference."""
    before = stored_conditions(campaign)
    yield
    after, anyone = stored_conditions(campaign), onlooker(campaign)
    if after == before:
        return
    is_public = see_conditions(anyone, after) != see_conditions(anyone, before)
    helped = [player_id for _, player_id in _help(before) ^ _help(after)]
    event_store_once(event_for(campaign, CONDITION_EVENT, public=is_public, members=helped))


def end(campaign: Campaign, conditions: QuerySet[Condition], ending: Ending) -> int:
    return conditions.filter(ending="").update(ending=ending, ended_at=campaign.clock)


def namesakes(condition: Condition) -> QuerySet[Condition]:
    """Nobody has the same one twice."""
    theirs = in_force(condition.campaign).filter(character=condition.character_id)
    return theirs.filter(name__any_case=condition.name)


def lack_of_room(condition: Condition) -> str:
    """Why one more cannot be in force, if so."""
    standing = in_force(condition.campaign)
    count = standing.filter(character=condition.character_id).count()
    if condition.character and count >= limits.CONDITIONS:
        return f"A character has at most {limits.CONDITIONS} conditions. End one first."
    if not condition.character and count >= limits.SCENE_MODIFIERS:
        return f"A scene has at most {limits.SCENE_MODIFIERS} modifiers. End one first."
    if standing.count() >= MOST_IN_FORCE:
        return f"A campaign has at most {MOST_IN_FORCE:,} conditions at once. End some first."
    return ""


def revive(condition: Condition) -> str:
    """Put it in force again, or say why not."""
    if namesakes(condition).exists():
        return f"{condition} is in force already."
    if condition.is_secret and not (condition.character and condition.character.is_npc):
        return "Only an NPC’s condition can be secret."
    if problem := lack_of_room(condition):
        return problem
    condition.ending, condition.ended_at = "", None
    condition.turns_left = max(condition.turns_left, 1)
    condition.save(update_fields=["ending", "ended_at", "turns_left"])
    return ""


def _help(rows: list[Row]) -> set[tuple[UUID, UUID | None]]:
    return {(row.id, row.player_id) for row in rows if row.lasts == Lasts.ROLL and not row.ending}
