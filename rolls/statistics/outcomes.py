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

# For each odds key, how often each outcome fell.
Fallen = dict[str, Counter[str]]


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
    rows = tests.values_list("opposed", "odds_key", "dice_outcome")
    alike: dict[tuple[bool, tuple[str, ...]], Fallen] = defaultdict(lambda: defaultdict(Counter))
    for opposed, odds_key, outcome, count in rows.annotate(count=Count("*")):
        alike[opposed, tuple(odds_of(system.key, odds_key))][odds_key][outcome] = count
    tally = Tally.of(
        (
            chance_of_success(system, odds_key),
            counts.total(),
            sum(count for key, count in counts.items() if system.outcomes[key].success),
        )
        for fallen in alike.values()
        for odds_key, counts in fallen.items()
    )
    return Outcomes(tally, tuple(_distribution(system, *k, alike[k]) for k in sorted(alike)))


def _distribution(
    system: System, opposed: bool, possible: tuple[str, ...], fallen: Fallen
) -> Distribution:
    weights = [(odds_of(system.key, key), counts.total()) for key, counts in fallen.items()]
    outcomes = tuple(
        OutcomeCount(
            system.outcomes[outcome],
            count=sum(counts.get(outcome, 0) for counts in fallen.values()),
            expected=math.fsum(odds[outcome] * tests for odds, tests in weights),
        )
        for outcome in possible
    )
    return Distribution(opposed, sum(each.count for each in outcomes), outcomes)
