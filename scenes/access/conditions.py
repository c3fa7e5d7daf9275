"""What a viewer may know of conditions. Nothing else of them leaves the server.

The scene's and the party's are everyone's to see. Of an NPC's, players get the name while that NPC
is in the fight in their sight, unless it is secret. Help is known to whoever rolls with it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.access.characters import controls
from campaigns.models import Campaign, Character, Member
from campaigns.systems.values import signed
from scenes.models.conditions import CONDITIONS_TOOL, ENDED_KEPT, Condition, Ending, Lasts

USED_BEFORE = 12
JUST_ENDED = 3
SECOND_THOUGHTS = timedelta(hours=1)  # For so long, one that has ended is offered back.
OF_THE_CHARACTER = ("name", "is_npc", "player", "entry__hidden")


class Row(NamedTuple):
    """A condition with its character, lighter than the models."""

    id: UUID
    character_id: UUID | None
    name: str
    modifier: int
    skills: list[str]
    is_secret: bool
    lasts: str
    rounds: int | None
    turns_left: int
    ending: str
    character_name: str | None
    is_npc: bool | None
    player_id: UUID | None
    is_hidden: bool | None  # None outside the fight.

    @property
    def is_open(self) -> bool:
        """Whether every member knows of it."""
        if self.lasts == Lasts.ROLL:  # It goes with its roll, which may be a secret one.
            return False
        return not self.is_npc or (self.is_hidden is False and not self.is_secret)


@dataclass(frozen=True, slots=True)
class SeenCondition:
    id: UUID
    character_id: UUID | None
    name: str
    # The rest is empty for an NPC's, but to a GM.
    modifier: int | None = None
    skills: tuple[str, ...] = ()
    skill_names: tuple[str, ...] = ()
    lasts: str | None = None
    rounds: int | None = None  # That are left.
    is_secret: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} {signed(self.modifier)}" if self.modifier else self.name

    @property
    def reach(self) -> str:
        if not (self.modifier and self.skills):
            return ""
        return ", ".join(self.skill_names) or "skills that have gone"

    @property
    def duration(self) -> str:
        if self.rounds:
            return f"{self.rounds} round{'s' * (self.rounds > 1)}"
        return Lasts(self.lasts).label.lower() if self.lasts else ""


@dataclass(frozen=True)
class SeenConditions:
    of_the_scene: tuple[SeenCondition, ...] = ()
    by_character: Mapping[UUID, tuple[SeenCondition, ...]] = field(default_factory=dict)
    # The names of those of them whom the viewer does not see in a fight.
    bystanders: Mapping[UUID, str] = field(default_factory=dict)
    controlled: frozenset[UUID] = frozenset()
    # For a GM, who may only have mended the scene's title.
    of_the_last_scene: tuple[SeenCondition, ...] = ()

    @property
    def in_force(self) -> list[SeenCondition]:
        return [*self.of_the_scene, *(c for each in self.by_character.values() for c in each)]


@dataclass(frozen=True)
class Held:
    """What one character has, or the scene."""

    key: str
    can_change: bool
    in_force: Sequence[SeenCondition] = ()
    just_ended: Sequence[SeenCondition] = ()  # Perhaps by mistake.


COLUMNS = (
    *Row._fields[: -len(OF_THE_CHARACTER)],
    *(f"character__{name}" for name in OF_THE_CHARACTER),
)


def in_force(campaign: Campaign) -> QuerySet[Condition]:
    return campaign.conditions.filter(ending="")


def rows_of(conditions: QuerySet[Condition]) -> list[Row]:
    return list(map(Row._make, conditions.values_list(*COLUMNS)))


def stored_conditions(campaign: Campaign) -> list[Row]:
    """For `see_conditions`. One query, or none in a campaign that has never had a condition."""
    if CONDITIONS_TOOL not in campaign.tools_used:
        return []
    last_scene = Q(ending=Ending.SCENE, ended_at__gt=timezone.now() - SECOND_THOUGHTS)
    current = campaign.conditions.filter(Q(ending="") | last_scene, character__retired_at=None)
    return rows_of(current.order_by("created_at"))


def see_conditions(viewer: Member, rows: Iterable[Row]) -> SeenConditions:
    by_owner: dict[UUID | None, list[SeenCondition]] = {}
    bystanders, controlled, ended = {}, set(), []
    for row in rows:
        if not (seen := see_condition(viewer, row)):
            continue
        if row.ending:
            ended.append(seen)
            continue
        by_owner.setdefault(row.character_id, []).append(seen)
        if row.character_id and (row.is_hidden is None or (row.is_hidden and not viewer.is_gm)):
            bystanders[row.character_id] = row.character_name or ""
        if row.character_id and controls(viewer, row):
            controlled.add(row.character_id)
    return SeenConditions(
        tuple(by_owner.get(None, ())),
        {owner: tuple(theirs) for owner, theirs in by_owner.items() if owner},
        bystanders,
        frozenset(controlled),
        tuple(ended) if viewer.is_gm else (),
    )


def see_condition(viewer: Member, row: Row) -> SeenCondition | None:
    if not (row.is_open or controls(viewer, row)):
        return None
    if row.is_npc and not viewer.is_gm:
        return SeenCondition(row.id, row.character_id, row.name)
    traits = viewer.campaign.traits.by_key
    return SeenCondition(
        row.id,
        row.character_id,
        row.name,
        row.modifier,
        tuple(row.skills),
        tuple(traits[key].name for key in row.skills if key in traits),
        row.lasts,
        # After Back it has a turn more to count, which is the one in which it was given.
        row.rounds and max(1, min(row.rounds, row.turns_left)),
        row.is_secret,
    )


def conditions_seen(viewer: Member) -> SeenConditions:
    return see_conditions(viewer, stored_conditions(viewer.campaign))


def all_seen(viewer: Member, conditions: QuerySet[Condition]) -> list[SeenCondition]:
    return [seen for row in rows_of(conditions) if (seen := see_condition(viewer, row))]


def get_own_condition(viewer: Member, condition_id: UUID) -> Condition:
    """One that the viewer may end or bring back."""
    found = viewer.campaign.conditions.filter(id=condition_id)
    known = [each.id for each in all_seen(viewer, found)]
    condition = get_object_or_404(found.select_related("character"), id__in=known)
    if not (viewer.is_gm or (condition.character and controls(viewer, condition.character))):
        raise PermissionDenied("Only a GM, or that character’s player, can do that.")
    return condition


def held_by(viewer: Member, character: Character | None) -> Held:
    """Without a character, by the scene."""
    key = str(character.id) if character else "scene"
    if character:
        can_change = viewer.can_play and controls(viewer, character) and not character.retired_at
    else:
        can_change = viewer.can_run
    if CONDITIONS_TOOL not in viewer.campaign.tools_used:
        return Held(key, can_change)
    theirs = in_force(viewer.campaign).filter(character=character).order_by("created_at")
    ended = _of_their_time(viewer).filter(
        character=character, ending=Ending.HAND, ended_at__gt=timezone.now() - SECOND_THOUGHTS
    )
    just_ended = all_seen(viewer, ended.order_by("-ended_at")[:JUST_ENDED]) if can_change else []
    return Held(key, can_change, all_seen(viewer, theirs), just_ended)


def used_before(viewer: Member, *, of_the_scene: bool) -> list[SeenCondition]:
    """The latest of each name, as it was given."""
    used = _of_their_time(viewer).filter(character__isnull=of_the_scene).exclude(lasts=Lasts.ROLL)
    latest: dict[str, Row] = {}
    for row in rows_of(used.order_by("-created_at")[:ENDED_KEPT]):
        latest.setdefault(row.name.casefold(), row._replace(turns_left=row.rounds or 0))
    return [seen for row in latest.values() if (seen := see_condition(viewer, row))][:USED_BEFORE]


def _of_their_time(viewer: Member) -> QuerySet[Condition]:
    """Players get none that was given to an NPC, though it has since joined the party."""
    conditions = viewer.campaign.conditions.all()
    if viewer.is_gm:
        return conditions
    since = Q(character__published_at=None) | Q(character__published_at__lte=F("created_at"))
    return conditions.filter(since, character__is_npc=False)
