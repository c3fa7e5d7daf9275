"""What a chart makes of a price, in any game."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from campaigns.systems.base import Rules
from campaigns.systems.values import Chart

USUAL_LABEL = "Price"
MOST_PER_CENT = 100
HIGHEST_PRICE = 100_000_000  # Twice as much still fits in a counter.


@dataclass(frozen=True)
class Deal:
    """A price, and what an outcome did to it."""

    label: str
    asked: int
    selling: bool
    better: int  # Per cent in the roller's favour.

    @property
    def change(self) -> int:
        """Per cent. A buyer does better when it falls, and a seller when it rises."""
        return self.better if self.selling else -self.better

    @property
    def exact(self) -> Decimal:
        return Decimal(self.asked * (100 + self.change)) / 100

    @property
    def agreed(self) -> int:
        """To the nearest whole number, with a half going up."""
        return int(self.exact.to_integral_value(ROUND_HALF_UP))

    @property
    def working(self) -> str:
        """Such as `buying at 99 − 20% = 79.2, rounded`."""
        words = f"{'selling' if self.selling else 'buying'} at {self.asked}"
        if self.change:
            words += f" {'+' if self.change > 0 else '−'} {abs(self.change)}%"
        return words if self.exact == self.agreed else f"{words} = {self.exact}, rounded"

    def __str__(self) -> str:
        return f"{self.label} {self.agreed} ({self.working})"


def deal_at(rules: Rules, chart: Chart, outcome: str, asked: int, *, selling: bool) -> Deal | None:
    if not (price := chart.get("price")):
        return None
    stated = (price["better"][key] for key in rules.chart_keys(outcome) if key in price["better"])
    return Deal(price["label"], asked, selling, next(stated, 0))


def brings_gift(rules: Rules, chart: Chart, outcome: str) -> bool:
    return "price" in chart and chart["price"].get("gift") in rules.chart_keys(outcome)
