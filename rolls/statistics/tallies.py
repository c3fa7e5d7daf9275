"""Successes as the dice fell, beside what the odds of those very tests predicted."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from campaigns.access.characters import known_characters
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.systems import System
from campaigns.systems.sheets import SKILL
from rolls.models import Roll
from rolls.statistics.chance import odds_of
from rolls.statistics.scope import OPPOSING, Scope, rolls_with_odds

FEWEST_TESTS = 10
SESSIONS_AT_ONCE = 12


class Fortune(StrEnum):
    TOO_FEW = "too_few"
    UNLUCKY = "unlucky"
    A_LITTLE_UNLUCKY = "a_little_unlucky"
    AS_EXPECTED = "as_expected"
    A_LITTLE_LUCKY = "a_little_lucky"
    LUCKY = "lucky"


@dataclass(frozen=True)
class Tally:
    tests: int = 0
    successes: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @classmethod
    def of(cls, groups: Iterable[tuple[float, int, int]]) -> "Tally":
        """Each group is a chance of success, the tests that had it, and their successes."""
        groups = list(groups)
        return cls(
            sum(tests for _, tests, _ in groups),
            sum(successes for _, _, successes in groups),
            # Unlike `sum`, this does not depend on the order in which the rows arrive.
            math.fsum(chance * tests for chance, tests, _ in groups),
            math.fsum(chance * (1 - chance) * tests for chance, tests, _ in groups),
        )

    @property
    def chance(self) -> float:
        """The average chance of success."""
        return self.expected / self.tests if self.tests else 0.0

    @property
    def surplus(self) -> float:
        return self.successes - self.expected

    @property
    def spread(self) -> float:
        """The standard deviation of the number of successes."""
        return math.sqrt(self.variance)

    @property
    def fortune(self) -> Fortune:
        if self.tests < FEWEST_TESTS:
            return Fortune.TOO_FEW
        distance = abs(self.surplus) - 0.5  # Successes come only in whole numbers.
        if distance <= self.spread:
            return Fortune.AS_EXPECTED
        if distance <= 2 * self.spread:
            return Fortune.A_LITTLE_LUCKY if self.surplus > 0 else Fortune.A_LITTLE_UNLUCKY
        return Fortune.LUCKY if self.surplus > 0 else Fortune.UNLUCKY


@dataclass(frozen=True)
class NamedTally:
    key: str  # The id of a session or a character, or the key of a skill.
    name: str
    tally: Tally


@dataclass(frozen=True)
class SessionTallies:
    sessions: tuple[NamedTally, ...] = ()  # The latest first.
    earlier: int | None = None  # The `before` that gives the sessions before these.


def tally_by_session(viewer: Member, tests: QuerySet[Roll], before: int | None) -> SessionTallies:
    """For the latest sessions, or for those whose numbers are under `before`."""
    played = played_sessions(viewer)
    if before is not None:
        played = played.filter(number__lt=before)
    found = list(played[: SESSIONS_AT_ONCE + 1])
    sessions = found[:SESSIONS_AT_ONCE]
    tally = _tally_by("session", tests.filter(session__in=sessions), viewer)
    return SessionTallies(
        tuple(
            NamedTally(str(each.id), str(each), tally.get(each.id, Tally())) for each in sessions
        ),
        earlier=sessions[-1].number if len(found) > len(sessions) else None,
    )


def tally_by_character(viewer: Member, tests: QuerySet[Roll]) -> tuple[NamedTally, ...]:
    """For each of the party who made a test."""
    party = list(known_characters(viewer).filter(is_npc=False))
    tally = _tally_by("side__character", tests.filter(Q(side__character__in=party)), viewer)
    return tuple(NamedTally(str(c.id), c.name, tally[c.id]) for c in party if c.id in tally)


def tally_by_skill(viewer: Member, tests: QuerySet[Roll]) -> tuple[NamedTally, ...]:
    tally = _tally_by("side__skill", tests, viewer)
    skills = viewer.campaign.traits.of(SKILL)
    return tuple(NamedTally(s.key, s.name, tally[s.key]) for s in skills if s.key in tally)


def tally_opposing(viewer: Member, scope: Scope) -> Tally:
    """An outcome is the acting side's, so the other side's success is to have stopped them."""
    if not scope.picks_a_side:
        return Tally()
    contests = rolls_with_odds(viewer, scope, OPPOSING)
    theirs = _tally_by("opposed", contests, viewer).get(True, Tally())
    tests = theirs.tests
    return Tally(tests, tests - theirs.successes, tests - theirs.expected, theirs.variance)


def chance_of_success(system: System, odds_key: str) -> float:
    odds = odds_of(system.key, system.version, odds_key).items()
    return min(1.0, sum(share for key, share in odds if system.outcomes[key].success))


def dice_succeeded(system: System) -> Q:
    """The tests whose dice gave a success, each by the version of the rules that it names."""

    def by(rules: System) -> Q:
        return Q(dice_outcome__in=[key for key, each in rules.outcomes.items() if each.success])

    condition = by(system)
    for earlier in system.kept_versions:
        is_named = Q(rules_version=earlier.version)
        condition = is_named & by(earlier) | ~is_named & condition
    return condition


def _tally_by(column: str, tests: QuerySet[Roll], viewer: Member) -> dict[UUID | str | bool, Tally]:
    system = viewer.campaign.rules
    rows = tests.values_list(column, "rules_version", "odds_key").annotate(
        count=Count("*"), successes=Count("dice_outcome", filter=dice_succeeded(system))
    )
    groups = defaultdict(list)
    for value, version, odds_key, count, successes in rows:
        chance = chance_of_success(system.at_version(version), odds_key)
        groups[value].append((chance, count, successes))
    return {value: Tally.of(each) for value, each in groups.items()}
