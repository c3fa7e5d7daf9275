"""How often each outcome fell, before Luck points and rulings, and how often it was due."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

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

    free: bool
    test: str
    opposed: bool
    outcomes: tuple[OutcomeCount, ...]  # Best first.

    @property
    def tests(self) -> int:
        return sum(each.count for each in self.outcomes)

    @property
    def kind(self) -> tuple[bool, str, bool]:
        return self.free, self.test, self.opposed

    def overlaps(self, other: "Distribution") -> bool:
        mine, theirs = ({each.outcome.key for each in d.outcomes} for d in (self, other))
        return self.kind == other.kind and not mine.isdisjoint(theirs)


def distributions_of(system: System, batches: Iterable[Batch]) -> tuple[Distribution, ...]:
    """Each outcome goes by its latest label. The game's tests come first, in their own order."""
    alike: dict[tuple[bool, str, bool, tuple[str, ...]], list[OutcomeCount]] = defaultdict(list)
    latest = system.every_outcome
    for batch in batches:
        if not batch.prospects:
            continue
        possible, tests = batch.prospects.by_stored_outcome, batch.tests
        named = {} if batch.free else latest
        alike[batch.free, batch.test, batch.opposed, tuple(possible)] += (
            OutcomeCount(
                named.get(end.outcome.key, end.outcome),
                batch.fallen.get(key, 0),
                end.chance * tests,
            )
            for key, end in possible.items()
        )
    places = {test: place for place, test in enumerate(system.tests)}
    in_order = sorted(alike, key=lambda kind: (kind[0], places.get(kind[1], len(places)), kind))
    return tuple(Distribution(*kind[:3], _added_up(alike[kind], kind[3])) for kind in in_order)


def merged(system: System, distributions: Iterable[Distribution]) -> list[Distribution]:
    """Join those that share an outcome, as after a change of rules, so that it has one bar."""
    apart: list[Distribution] = []
    for each in distributions:
        if joined := list(filter(each.overlaps, apart)):
            counts = [count for one in (*joined, each) for count in one.outcomes]
            apart = [one for one in apart if one not in joined]
            apart.append(replace(each, outcomes=_added_up(counts, order=system.every_outcome)))
        else:
            apart.append(each)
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
