"""Which rolls and which dice a statistic is about."""

from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import FilteredRelation, OuterRef, Q, QuerySet, Subquery

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Character, GameSession, Member
from campaigns.systems.sheets import SKILL, Trait
from rolls.access.rolls import visible_rolls, visible_sides
from rolls.access.visibility import Level, sees_at_least
from rolls.models import Roll, Side

ACTING, OPPOSING = 0, 1


@dataclass(frozen=True)
class Scope:
    """With nothing chosen, the whole campaign."""

    session: GameSession | None = None
    character: Character | None = None
    skill: Trait | None = None

    @property
    def picks_a_side(self) -> bool:
        return bool(self.character or self.skill)

    def rolls(self, through: str = "") -> Q:
        standing = Q(**{f"{through}voided": False})
        return standing & Q(**{f"{through}session": self.session}) if self.session else standing

    def sides(self, through: str = "") -> Q:
        chosen = {"character": self.character, "skill": self.skill.key if self.skill else None}
        return Q(**{through + name: value for name, value in chosen.items() if value})


def get_scope(
    viewer: Member, *, session: UUID | None = None, character: UUID | None = None, skill: str = ""
) -> Scope:
    """What the viewer may not know of is refused in the same words as what does not exist."""
    scope = Scope(
        played_sessions(viewer).filter(id=session).first() if session else None,
        known_characters(viewer).filter(id=character).first() if character else None,
        next((trait for trait in viewer.campaign.traits.of(SKILL) if trait.key == skill), None),
    )
    asked = {"session": session, "character": character, "skill": skill}
    if missing := [name for name, value in asked.items() if value and not getattr(scope, name)]:
        raise ValidationError({name: f"This campaign has no such {name}." for name in missing})
    return scope


def with_side(rolls: QuerySet[Roll], viewer: Member, name: str, position: int) -> QuerySet[Roll]:
    """Let a query refer to one side by `name`. It costs a join only when it does."""
    condition = Q(sides__position=position, sides__campaign=viewer.campaign_id)
    return rolls.alias(**{name: FilteredRelation("sides", condition=condition)})


def rolls_with_odds(viewer: Member, scope: Scope, position: int = ACTING) -> QuerySet[Roll]:
    """The tests whose odds the viewer may know, with the scope's own side as `side`."""
    rolls = visible_rolls(viewer, Level.ALL).filter(scope.rolls()).exclude(odds_key="").order_by()
    sides = viewer.campaign.sides.filter(scope.sides(), position=position)
    counted = sides.filter(scope.rolls("roll__"), sees_at_least(viewer, Level.ALL, "roll__"))
    repeats = sides.exclude(carried_from=None).exclude(id__in=_heirs(counted))
    rolls = rolls.exclude(id__in=repeats.values("roll"))
    if position == OPPOSING:
        rolls = rolls.filter(opposed=True)
    return with_side(rolls, viewer, "side", position).filter(scope.sides("side__"))


def throws_in(viewer: Member, scope: Scope) -> QuerySet[Side]:
    """One side for each throw of the dice that the viewer may see."""
    sides = visible_sides(viewer).filter(scope.sides(), scope.rolls("roll__"))
    sides = sides.filter(roll__campaign=viewer.campaign_id)  # Or it joins the whole site's rolls.
    return sides.filter(Q(carried_from=None) | Q(id__in=_heirs(sides)))


def _heirs(sides: QuerySet[Side]) -> list[UUID]:
    """Carried dice count once, for their thrower. If that is not among `sides`, these count.

    It may be hidden, or void after a reroll, and then the first side that carries them stands in.
    """
    # With EXISTS, PostgreSQL would read every side of the campaign to look up these few.
    thrower = Subquery(sides.filter(id=OuterRef("carried_from")).values("id"))
    orphans = sides.exclude(carried_from=None).alias(thrower=thrower).filter(thrower=None)
    first = orphans.order_by("carried_from", "roll__created_at").distinct("carried_from")
    return list(first.values_list("id", flat=True))
