"""How often each outcome fell, before Luck points and rulings, and how often it was due."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.systems import System
from campaigns.systems.values import Outcome
from rolls.statistics.tallies import Batch


@dataclass(frozen=True)
class OutcomeCount:
    outcome: Outcome
    count: int
    expected: float


@dataclass(frozen=True)
class Distribution:
    """Tests that could end in the same outcomes, and so belong in one chart."""

    opposed: bool
    outcomes: tuple[OutcomeCount, ...]  # Best first.

    @property
    def tests(self) -> int:
        return sum(each.count for each in self.outcomes)

    def overlaps(self, other: "Distribution") -> bool:
        mine, theirs = ({each.outcome.key for each in d.outcomes} for d in (self, other))
        return self.opposed == other.opposed and not mine.isdisjoint(theirs)


def distributions_of(system: System, batches: Iterable[Batch]) -> tuple[Distribution, ...]:
    alike: dict[tuple[bool, tuple[str, ...]], list[OutcomeCount]] = defaultdict(list)
    outcomes = system.every_outcome
    for batch in batches:
        possible, tests = batch.prospects.by_stored_outcome, batch.tests
        alike[batch.opposed, tuple(possible)] += (
            OutcomeCount(outcomes[end.outcome.key], batch.fallen.get(key, 0), end.chance * tests)
            for key, end in possible.items()
        )
    return tuple(
        Distribution(opposed, _added_up(alike[opposed, possible], order=possible))
        for opposed, possible in sorted(alike)
    )


def merged(distributions: Iterable[Distribution]) -> list[Distribution]:
    """Join those that share an outcome, as after a change of rules, so that it has one bar."""
    apart: list[Distribution] = []
    for each in distributions:
        joined = [*filter(each.overlaps, apart), each]
        counts = [count for one in joined for count in one.outcomes]
        apart = [one for one in apart if one not in joined]
        apart.append(Distribution(each.opposed, _added_up(counts)))
    return apart


def _added_up(
    counts: Iterable[OutcomeCount], order: Iterable[str] = ()
) -> tuple[OutcomeCount, ...]:
    by_outcome: dict[str, list[OutcomeCount]] = {key: [] for key in order}
    for each in counts:
        by_outcome.setdefault(each.outcome.key, []).append(each)
    return tuple(
        OutcomeCount(
            same[0].outcome,
            count=sum(each.count for each in same),
            expected=math.fsum(each.expected for each in same),
        )
        for same in by_outcome.values()
        if same
    )
