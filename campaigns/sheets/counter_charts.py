"""A counter's history as a line of steps, one for each change, in the units of its SVG."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.access.counter_history import CounterHistory

WIDTH, HEIGHT, MARGIN = 300, 80, 4


@dataclass(frozen=True)
class CounterChart:
    """Not along time, where an evening's changes would be one spike between empty weeks."""

    history: CounterHistory

    view_box = f"0 0 {WIDTH} {HEIGHT}"

    @cached_property
    def values(self) -> list[int]:
        return [self.history.start, *(point.value for point in self.history.points)]

    @cached_property
    def lowest(self) -> int:
        return min(self.values)

    @cached_property
    def highest(self) -> int:
        return max(self.values)

    @cached_property
    def line(self) -> str:
        step = WIDTH / len(self.values)
        steps = (f"V{self._y(v)}H{step * n:.1f}" for n, v in enumerate(self.values, 1))
        return f"M0 {self._y(self.history.start)}{''.join(steps)}"

    @property
    def area(self) -> str:
        """Between the line and 0."""
        return f"{self.line}V{self._y(0)}H0Z"

    def _y(self, value: int) -> str:
        top, bottom = max(self.highest, 0), min(self.lowest, 0)
        return f"{MARGIN + (HEIGHT - 2 * MARGIN) * (top - value) / (top - bottom):.1f}"
