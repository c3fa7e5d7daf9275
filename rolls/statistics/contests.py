"""Head-to-head records. They follow each contest's final outcome, Luck points and rulings too."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from campaigns.access.characters import known_characters
from campaigns.models import Member
from campaigns.systems.values import Outcome
from rolls.access.visibility import Level, name_shown, sees_at_least, skill_shown
from rolls.models import Roll
from rolls.statistics.editions import grading_in
from rolls.statistics.scope import Scope, with_side
from rolls.statistics.viewpoints import ACTING, OPPOSING, is_draw

MOST_RIVALRIES = 12
WON, DRAWN, LOST = 1, 0, -1
BY_NAME = "name:"


@dataclass(frozen=True)
class Contender:
    name: str
    character_id: UUID | None  # None without a sheet, and for an NPC who is not yet introduced.

    @property
    def key(self) -> str:
        """How an address names them."""
        return str(self.character_id or BY_NAME + self.name)


@dataclass(frozen=True)
class Rivalry:
    """The record is `first`'s, whichever of the two was acting."""

    first: Contender
    second: Contender
    won: int
    drawn: int
    lost: int

    @property
    def contests(self) -> int:
        return self.won + self.drawn + self.lost


def rivalries_in(viewer: Member, scope: Scope) -> tuple[Rivalry, ...]:
    """The pairs that met most often. The scope's character, or else a player's, comes first."""
    campaign = viewer.campaign
    known = known_characters(viewer).only("campaign", "name").in_bulk()
    places: dict[UUID | None, int] = {key: place for place, key in enumerate(known)}
    if scope.character:
        places[scope.character.id] = -1

    def contender(character_id: UUID | None, name: str) -> Contender:
        character = known.get(character_id) if character_id else None
        return Contender(character.name, character.id) if character else Contender(name, None)

    def precedence(each: Contender) -> tuple[int, str]:
        return places.get(each.character_id, len(known)), each.name

    records: dict[tuple[Contender, Contender], Counter[int]] = defaultdict(Counter)
    for row in _contests(viewer, scope):
        acting_id, acting_name, other_id, other_name, version, outcome, count = row
        acting, other = contender(acting_id, acting_name), contender(other_id, other_name)
        result = _result(grading_in(campaign, campaign.system, version).outcomes[outcome])
        if precedence(acting) <= precedence(other):
            records[acting, other][result] += count
        else:
            records[other, acting][-result] += count
    rivalries = [Rivalry(*pair, r[WON], r[DRAWN], r[LOST]) for pair, r in records.items()]
    rivalries.sort(key=lambda r: (-r.contests, precedence(r.first), precedence(r.second)))
    return tuple(rivalries[:MOST_RIVALRIES])


def contests_between(
    viewer: Member, rolls: QuerySet[Roll], first: str | None, second: str | None
) -> QuerySet[Roll]:
    """By `Contender.key`, whichever was acting. A missing one is anybody."""

    def at(side: str, key: str | None) -> Q:
        if key is None:
            return Q()
        character = f"{side}__character"
        if not key.startswith(BY_NAME):
            return Q((character, key))
        strangers = viewer.campaign.characters.exclude(id__in=known_characters(viewer))
        has_no_id = Q((character, None)) | Q((f"{character}__in", strangers))
        return has_no_id & Q((f"{side}__name", key.removeprefix(BY_NAME)))

    either_way = at("acting", first) & at("other", second)
    either_way |= at("acting", second) & at("other", first)
    return _with_both_names(viewer, rolls, either_way)


def _with_both_names(viewer: Member, rolls: QuerySet[Roll], condition: Q) -> QuerySet[Roll]:
    """The contests that head to head counts. `condition` may refer to `acting` and `other`."""
    rolls = with_side(with_side(rolls, viewer, "acting", ACTING), viewer, "other", OPPOSING)
    names_shown = name_shown(viewer, "acting__") & name_shown(viewer, "other__")
    return rolls.filter(sees_at_least(viewer, Level.OUTCOME), names_shown, condition, opposed=True)


def _result(outcome: Outcome) -> int:
    if outcome.success:
        return WON
    return DRAWN if is_draw(outcome) else LOST


def _contests(
    viewer: Member, scope: Scope
) -> list[tuple[UUID | None, str, UUID | None, str, int, str, int]]:
    either_side = _is_in(viewer, scope, "acting__") | _is_in(viewer, scope, "other__")
    rolls = _with_both_names(viewer, viewer.campaign.rolls.filter(scope.rolls()), either_side)
    pair = (f"{side}__{column}" for side in ("acting", "other") for column in ("character", "name"))
    return list(rolls.values_list(*pair, "rules_version", "outcome").annotate(count=Count("*")))


def _is_in(viewer: Member, scope: Scope, side: str) -> Q:
    return scope.sides(side) & skill_shown(viewer, side) if scope.skill else scope.sides(side)
