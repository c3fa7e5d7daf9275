"""Which rolls and which dice a statistic is about."""

from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Exists, FilteredRelation, OuterRef, Q, QuerySet

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Character, GameSession, Member
from campaigns.systems.sheets import SKILL, Trait
from rolls.access.levels import Level, sees_at_least
from rolls.access.rolls import visible_rolls, visible_sides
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
    sides = viewer.campaign.sides.filter(scope.sides(), scope.rolls("roll__"))
    sides = sides.filter(sees_at_least(viewer, Level.ALL, "roll__"))
    rolls = rolls.exclude(id__in=_repeats(sides).filter(position=position).values("roll"))
    if position == OPPOSING:
        rolls = rolls.filter(opposed=True)
    return with_side(rolls, viewer, "side", position).filter(scope.sides("side__"))


def throws_in(viewer: Member, scope: Scope) -> QuerySet[Side]:
    """One side for each throw of the dice that the viewer may see."""
    sides = visible_sides(viewer).filter(scope.sides(), scope.rolls("roll__"))
    return sides.exclude(id__in=_repeats(sides).values("id"))


def _repeats(sides: QuerySet[Side]) -> QuerySet[Side]:
    """Those whose dice an earlier one of these sides already accounts for.

    The side that threw them may be void after a reroll, or hidden: then its first carrier counts.
    """
    thrower = sides.filter(id=OuterRef("carried_from"))
    earlier_carrier = sides.filter(
        carried_from=OuterRef("carried_from"), roll__created_at__lt=OuterRef("roll__created_at")
    )
    return sides.filter(Exists(thrower) | Exists(earlier_carrier), carried_from__isnull=False)
