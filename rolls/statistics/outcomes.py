"""How often each outcome fell, before Luck points and rulings, and how often it was due."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from campaigns.systems import System
from campaigns.systems.values import Outcome
from rolls.models import Roll
from rolls.statistics.chance import odds_of
from rolls.statistics.tallies import Tally, chance_of_success

# For each version of the rules and odds key, how often each outcome fell.
Fallen = dict[tuple[int, str], Counter[str]]


@dataclass(frozen=True)
class OutcomeCount:
    outcome: Outcome
    count: int
    expected: float


@dataclass(frozen=True)
class Distribution:
    """Tests that could end in the same outcomes, and so belong in one chart."""

    opposed: bool
    tests: int
    outcomes: tuple[OutcomeCount, ...]  # Best first.


@dataclass(frozen=True)
class Outcomes:
    tally: Tally
    distributions: tuple[Distribution, ...]


def outcomes_of(system: System, tests: QuerySet[Roll]) -> Outcomes:
    rows = tests.values_list("opposed", "rules_version", "odds_key", "dice_outcome")
    alike: dict[tuple[bool, tuple[str, ...]], Fallen] = defaultdict(lambda: defaultdict(Counter))
    for opposed, version, odds_key, outcome, count in rows.annotate(count=Count("*")):
        possible = tuple(odds_of(system.key, version, odds_key))
        alike[opposed, possible][version, odds_key][outcome] = count
    tally = Tally.of(
        _group(system.at_version(version), odds_key, counts)
        for fallen in alike.values()
        for (version, odds_key), counts in fallen.items()
    )
    return Outcomes(tally, tuple(_distribution(system, *k, alike[k]) for k in sorted(alike)))


def _group(rules: System, odds_key: str, counts: Counter[str]) -> tuple[float, int, int]:
    successes = sum(count for key, count in counts.items() if rules.outcomes[key].success)
    return chance_of_success(rules, odds_key), counts.total(), successes


def _distribution(
    system: System, opposed: bool, possible: tuple[str, ...], fallen: Fallen
) -> Distribution:
    weights = [(odds_of(system.key, *kind), counts.total()) for kind, counts in fallen.items()]
    outcomes = tuple(
        OutcomeCount(
            system.every_outcome[outcome],
            count=sum(counts.get(outcome, 0) for counts in fallen.values()),
            expected=math.fsum(odds[outcome] * tests for odds, tests in weights),
        )
        for outcome in possible
    )
    return Distribution(opposed, sum(each.count for each in outcomes), outcomes)
