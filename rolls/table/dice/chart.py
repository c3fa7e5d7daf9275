"""A distribution as bars, in a box of 100 by 100."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, groupby
from math import ceil, gcd

from campaigns.axes import round_steps
from engine.chances import Distribution
from rolls.table.dice.odds import Goal

MOST_BARS = 100
UNSEEN_TAIL = 2_000  # Of many totals, each end loses those that together come up once in so many.
AXIS_LETTERS = 44  # That fit under the bars on a phone.
GAP = 0.14  # Of a bar's room.
NARROWEST, WIDEST = 0.4, 12
LOWEST = 1.5  # So that what can happen is never drawn as nothing.


@dataclass(frozen=True)
class Bar:
    first: int
    last: int
    chance: float
    succeeds: bool | None
    x: float
    width: float
    height: float

    @property
    def y(self) -> float:
        return 100 - self.height


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    marks: list[tuple[int, float]]  # Round totals, each with its x.
    average: str
    likeliest: int | None  # None where several totals are as likely as any.


def chart_of(spread: Distribution, goal: Goal | None) -> Chart:
    totals, lowest = list(spread.weights), spread.lowest
    step = gcd(*(total - lowest for total in totals)) or 1  # 5, for `2d6 × 5`.
    if (spread.highest - lowest) // step >= MOST_BARS // 2:
        totals = totals[_unseen(totals, spread) : len(totals) - _unseen(reversed(totals), spread)]
    axis = range(totals[0], totals[-1] + 1, step)
    average = f"{float(spread.mean):z.1f}".removesuffix(".0").replace("-", "−")
    return Chart(_bars(spread, totals, axis, goal), _marks(axis), average, _likeliest(spread))


def _bars(spread: Distribution, totals: list[int], axis: range, goal: Goal | None) -> list[Bar]:
    """One that holds several totals is as high as their mean, and never straddles the target."""
    to_a_bar, room = ceil(len(axis) / MOST_BARS), 100 / len(axis)

    def bar_of(total: int) -> tuple[int, bool | None]:
        return axis.index(total) // to_a_bar, goal.is_met_by(total) if goal else None

    groups = [(list(group), succeeds) for (_, succeeds), group in groupby(totals, bar_of)]
    shares = [sum(spread.weights[t] for t in group) / spread.denominator for group, _ in groups]
    tallest = max(share / len(group) for (group, _), share in zip(groups, shares, strict=True))
    bars = []
    for (group, succeeds), share in zip(groups, shares, strict=True):
        first, last = axis.index(group[0]), axis.index(group[-1])
        width = min(max(room * (last - first + 1) * (1 - GAP), NARROWEST), WIDEST)
        x = min(max(room * (first + last + 1) / 2 - width / 2, 0), 100 - width)
        height = max(100 * share / len(group) / tallest, LOWEST)
        bars.append(Bar(group[0], group[-1], share, succeeds, x, width, height))
    return bars


def _marks(axis: range) -> list[tuple[int, float]]:
    """As many as there is room for, at the roundest totals."""
    most = AXIS_LETTERS // (2 + max(len(str(axis[0])), len(str(axis[-1]))))
    if len(axis) <= most:
        totals = axis
    else:
        gap = next(gap for gap in round_steps() if gap * most >= len(axis) * axis.step)
        totals = range(ceil(axis[0] / gap) * gap, axis[-1] + 1, gap)
    return [(each, 100 * ((each - axis[0]) / axis.step + 0.5) / len(axis)) for each in totals]


def _unseen(inward: Iterable[int], spread: Distribution) -> int:
    """How many totals, from one end, are too rare to draw."""
    so_far = accumulate(map(spread.weights.__getitem__, inward))
    return next(n for n, weight in enumerate(so_far) if weight * UNSEEN_TAIL >= spread.denominator)


def _likeliest(spread: Distribution) -> int | None:
    most = max(spread.weights.values())
    totals = [total for total, weight in spread.weights.items() if weight == most]
    return totals[0] if len(totals) == 1 else None
