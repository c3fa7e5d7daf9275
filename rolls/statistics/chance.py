"""The little probability theory that the statistics need. The tests hold it against SciPy."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate


def chi_square(counts: Sequence[int], expected: Sequence[float]) -> float:
    return sum((count - due) ** 2 / due for count, due in zip(counts, expected, strict=True))


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large. Whole degrees of freedom give a finite sum."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    powers = (freedom / 2 - step for step in range(1, freedom // 2 + 1))
    tail = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, tail + (math.erfc(math.sqrt(half)) if freedom % 2 else 0))


def binomial_range(trials: int, chance: float, risk: float) -> tuple[int, int]:
    """The lowest and highest count, leaving at most half of `risk` beyond each."""
    mean = trials * chance
    reach = 10 * math.sqrt(mean) + 10  # Counts further out have no weight that a float can hold.
    counts = range(max(0, int(mean - reach)), min(trials, int(mean + reach)) + 1)
    at_most = list(accumulate(_binomial(trials, chance, count) for count in counts))
    return counts[bisect_left(at_most, risk / 2)], counts[bisect_left(at_most, 1 - risk / 2)]


def _binomial(trials: int, chance: float, count: int) -> float:
    rest = trials - count
    ways = math.lgamma(trials + 1) - math.lgamma(count + 1) - math.lgamma(rest + 1)
    return math.exp(ways + count * math.log(chance) + rest * math.log1p(-chance))
