"""Terms that a side gets without asking, such as a condition's. A higher app registers them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.core.exceptions import ValidationError

from accounts.registries import Registry
from campaigns import limits
from campaigns.models import Campaign, Member
from campaigns.systems.values import Term
from rolls.models import Audience, Roll, Side

# Their kinds of term. No key of a rulebook's list has a hyphen, so it reads each as a modifier.
CONDITION, SCENE, HELP, ITEM = KINDS = "from-condition", "from-scene", "from-help", "from-item"


@dataclass(frozen=True)
class Standing:
    id: UUID
    name: str  # For whoever rolls. The term's label is for all who see the roll.
    term: Term
    character_id: UUID | None  # Without one, it is everyone's.
    skills: Sequence[str] = ()  # Without any, it counts in every test.

    def reaches(self, character_id: UUID | None, skill: str) -> bool:
        return self.character_id in (None, character_id) and skill in (self.skills or [skill])


@dataclass(frozen=True)
class Brought:
    """One that reaches a side of a drafted roll."""

    standing: Standing
    owner: str  # See `owner_key`.
    side_name: str
    is_left_out: bool

    @property
    def key(self) -> str:
        return f"{self.owner}.{self.standing.id}"


class StandingSource(ABC):
    """Both methods run for every test, so they make no query for a campaign that has none."""

    @abstractmethod
    def read(
        self, campaign: Campaign, character_ids: Collection[UUID], at: datetime | None
    ) -> Iterable[Standing]:
        """Those of these characters and of everyone, now or as they were at that moment."""

    @abstractmethod
    def spend(self, actor: Member, ids: Collection[UUID]) -> None:
        """This help has counted in a stored roll. The caller holds the campaign's lock."""


STANDING_SOURCES: Registry[StandingSource] = Registry()


def read_standing(
    campaign: Campaign, character_ids: Iterable[UUID | None], at: datetime | None = None
) -> list[Standing]:
    ids = set(filter(None, character_ids))
    return [each for source in STANDING_SOURCES.values() for each in source.read(campaign, ids, at)]


def reaching(standing: Iterable[Standing], side: Side, skill: str, audience: str) -> list[Standing]:
    """Help waits while its player does not know of the roll, as its going would tell them."""
    is_unaware = audience == Audience.GM and not side.is_npc
    return [
        each
        for each in standing
        if each.reaches(side.character_id, skill) and not (is_unaware and each.term["kind"] == HELP)
    ]


def owner_key(character_id: UUID | None, position: int) -> str:
    """A side as a form knows it, so that choosing another character leaves nothing out."""
    return str(character_id or position)


def checked_leave_out(ids: Iterable[UUID]) -> list[UUID]:
    """One that has ended since, or was never this side's, leaves nothing out."""
    if len(distinct := sorted(set(ids))) > limits.STANDING_TERMS:
        raise ValidationError({"leave_out": f"A side leaves out at most {limits.STANDING_TERMS}."})
    return distinct


def spend_help(actor: Member, rolls: Sequence[Roll]) -> None:
    brought = (each for roll in rolls for side in roll.side_list for each in side.brought)
    counted = (each.standing for each in brought if not each.is_left_out)
    if ids := {each.id for each in counted if each.term["kind"] == HELP}:
        for source in STANDING_SOURCES.values():
            source.spend(actor, ids)


def corrected_standing(
    side: Side, terms: Sequence[Term], earlier_character_id: UUID | None, earlier_skill: str
) -> list[Term]:
    """For a side whose character or skill may have changed, by what stood when it was rolled.

    What reaches it either way stays as it is, counted or left out.
    """
    before, now = (earlier_character_id, earlier_skill), (side.character_id, side.skill)
    if before == now:
        return list(terms)
    first = side.roll
    while first.replaces:
        first = first.replaces
    kept = [term for term in terms if before[0] == now[0] or term["kind"] == SCENE]
    for each in read_standing(side.roll.campaign, (before[0], now[0]), first.created_at):
        if each.reaches(*before) and not each.reaches(*now) and each.term in kept:
            kept.remove(each.term)
        elif each.reaches(*now) and not each.reaches(*before) and each.term["kind"] != HELP:
            kept.append(each.term)
    return kept
