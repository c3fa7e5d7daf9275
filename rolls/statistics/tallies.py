"""Outcomes as the dice fell, beside what the odds of those very tests predicted."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet

from campaigns.systems.free_dice import FREE_DICE
from rolls.models import Side
from rolls.statistics.oddsmaker import OddsKey, Oddsmaker
from rolls.statistics.viewpoints import ACTING, Prospects

FEWEST_TESTS = 10


class Fortune(StrEnum):
    TOO_FEW = "too_few"
    UNLUCKY = "unlucky"
    A_LITTLE_UNLUCKY = "a_little_unlucky"
    AS_EXPECTED = "as_expected"
    A_LITTLE_LUCKY = "a_little_lucky"
    LUCKY = "lucky"


class Batch(NamedTuple):
    """Tests that had the same odds."""

    prospects: Prospects | None  # None without odds.
    fallen: Mapping[str, int]  # By stored outcome.
    opposed: bool = False
    test: str = ""
    free: bool = False  # Free dice against a target.
    is_put_off: bool = False  # Their odds have not been worked out yet.

    @property
    def tests(self) -> int:
        return sum(self.fallen.values())


@dataclass(frozen=True)
class Tally:
    tests: int = 0
    successes: int = 0
    expected: float = 0.0
    variance: float = 0.0
    lift: float = 0.0  # How far the outcomes ranked above the middle, in all.
    lift_variance: float = 0.0
    # Tests that count in none of the above: they have no odds, or none have been worked out yet.
    without_odds: int = 0
    put_off: int = 0

    @classmethod
    def of(cls, batches: Iterable[Batch]) -> "Tally":
        odds, ends = [], []
        without_odds = put_off = 0
        for batch in batches:
            if not batch.prospects:
                put_off += batch.tests if batch.is_put_off else 0
                without_odds += 0 if batch.is_put_off else batch.tests
                continue
            odds.append((batch.prospects, batch.tests))
            possible = batch.prospects.by_stored_outcome
            ends += [(possible[key], n) for key, n in batch.fallen.items() if key in possible]
        return cls(
            tests=sum(tests for _, tests in odds),
            successes=sum(count for end, count in ends if end.outcome.success),
            # Unlike `sum`, this does not depend on the order in which the rows arrive.
            expected=math.fsum(each.chance * tests for each, tests in odds),
            variance=math.fsum(each.chance * (1 - each.chance) * tests for each, tests in odds),
            lift=math.fsum((end.rank - 0.5) * count for end, count in ends),
            lift_variance=math.fsum(each.rank_variance * tests for each, tests in odds),
            without_odds=without_odds,
            put_off=put_off,
        )

    @property
    def chance(self) -> float:
        """The average chance of success."""
        return self.expected / self.tests if self.tests else 0.0

    @property
    def spread(self) -> float:
        """The standard deviation of the number of successes."""
        return math.sqrt(self.variance)

    @property
    def rank(self) -> float:
        """How high the outcomes ranked on average, from 0 to 1."""
        return 0.5 + self.lift / self.tests if self.tests else 0.5

    @property
    def rank_spread(self) -> float:
        return math.sqrt(self.lift_variance) / self.tests if self.tests else 0.0

    @property
    def luck(self) -> Fortune:
        """By rank. With only success and failure, they lie a half apart and this is `fortune`."""
        return self._judged(self.lift, math.sqrt(self.lift_variance), step=0.5)

    @property
    def fortune(self) -> Fortune:
        """By successes alone."""
        return self._judged(self.successes - self.expected, self.spread, step=1)

    def _judged(self, surplus: float, spread: float, step: float) -> Fortune:
        if self.tests < FEWEST_TESTS:
            return Fortune.TOO_FEW
        distance = abs(surplus) - step / 2  # The sum cannot take the values between its steps.
        if distance <= spread:
            return Fortune.AS_EXPECTED
        if distance <= 2 * spread:
            return Fortune.A_LITTLE_LUCKY if surplus > 0 else Fortune.A_LITTLE_UNLUCKY
        return Fortune.LUCKY if surplus > 0 else Fortune.UNLUCKY


def batches_of(
    oddsmaker: Oddsmaker, sides: QuerySet[Side], *, as_stored: bool = False
) -> list[Batch]:
    """From each side's own point of view or, `as_stored`, from the acting side's."""
    return [batch for _, batch in _batches(oddsmaker, sides, as_stored=as_stored)]


def tallies_by(column: str, oddsmaker: Oddsmaker, sides: QuerySet[Side]) -> dict[Any, Tally]:
    groups = defaultdict(list)
    for (value,), batch in _batches(oddsmaker, sides, column):
        groups[value].append(batch)
    return {value: Tally.of(batches) for value, batches in groups.items()}


def _batches(
    oddsmaker: Oddsmaker, sides: QuerySet[Side], *by: str, as_stored: bool = False
) -> Iterator[tuple[list[Any], Batch]]:
    alike = *OddsKey.columns("roll__"), "position", "roll__opposed", *by
    rows = sides.values_list(*alike, "roll__dice_outcome").annotate(count=Count("*"))
    fallen: dict[tuple[Any, ...], dict[str, int]] = defaultdict(dict)
    for *kind, outcome, count in rows:
        fallen[tuple(kind)][outcome] = count
    commonest_first = sorted(fallen, key=lambda kind: -sum(fallen[kind].values()))
    keys = {kind: OddsKey(*kind[:3]) for kind in commonest_first}
    oddsmaker.work_out(keys.values())
    for group, key in keys.items():
        position, opposed, *values = group[3:]
        batch = Batch(
            oddsmaker.prospects(key, ACTING if as_stored else position),
            fallen[group],
            opposed,
            test=oddsmaker.test_of(key),
            free=key.system == FREE_DICE.key,
            is_put_off=oddsmaker.is_put_off(key),
        )
        yield values, batch
