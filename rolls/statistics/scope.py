"""What a statistic is about."""

from dataclasses import dataclass
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import FilteredRelation, Q, QuerySet

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Character, GameSession, Member
from campaigns.systems.sheets import Trait
from rolls.models import Roll
from rolls.statistics.skills import skills_with


@dataclass(frozen=True)
class Scope:
    """With nothing chosen, the whole campaign."""

    session: GameSession | None = None
    character: Character | None = None
    skill: Trait | None = None

    @property
    def picks_a_side(self) -> bool:
        return bool(self.character or self.skill)

    def rolls(self) -> Q:
        return Q(voided=False, session=self.session) if self.session else Q(voided=False)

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
        skills_with(viewer, skill).get(skill),
    )
    asked = {"session": session, "character": character, "skill": skill}
    if missing := [name for name, value in asked.items() if value and not getattr(scope, name)]:
        raise ValidationError({name: f"This campaign has no such {name}." for name in missing})
    return scope


def with_side(rolls: QuerySet[Roll], viewer: Member, name: str, position: int) -> QuerySet[Roll]:
    """Let a query refer to one side by `name`. It costs a join only when it does."""
    condition = Q(sides__position=position, sides__campaign=viewer.campaign_id)
    return rolls.alias(**{name: FilteredRelation("sides", condition=condition)})
