from collections import Counter
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from typing import TypeVar

Outcome = TypeVar("Outcome", bound=Enum)


def tally(outcomes: type[Outcome], equally_likely: Iterable[Outcome]) -> dict[Outcome, Fraction]:
    """The share of each outcome, including those that never come up."""
    counts = Counter(equally_likely)
    return {outcome: Fraction(counts[outcome], counts.total()) for outcome in outcomes}
