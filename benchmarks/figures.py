"""Timing, and the table that the figures go into."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

Work = Callable[[], object]

WARM_UP = 2
HEADINGS = ("Work", "Measured", "Baseline", "Result", "Target", "Holds")


@dataclass(frozen=True)
class Figure:
    work: str
    measured: str
    baseline: str
    result: str
    target: str
    holds: bool

    def __str__(self) -> str:
        cells = (self.work, self.measured, self.baseline, self.result, self.target)
        return _row([*cells, "yes" if self.holds else "**no**"])


def time_figure(work: str, seconds: float, baseline: float, *, most: float) -> Figure:
    ratio = seconds / baseline
    return Figure(work, _ms(seconds), _ms(baseline), f"{ratio:.2f} ×", f"≤ {most} ×", ratio <= most)


def share_figure(work: str, seconds: float, floor: float, *, parts: int) -> Figure:
    """The time for one item of many, which may be one of so many `parts` of the floor's."""
    share = floor / seconds
    return Figure(work, _ms(seconds), _ms(floor), f"1/{share:.0f}", f"≤ 1/{parts}", share >= parts)


def amount_figure(work: str, amount: float, baseline: float, *, most: float, unit: str) -> Figure:
    """With a baseline, the target is for what is added to it."""
    added = amount - baseline
    return Figure(
        work,
        f"{amount:,.0f} {unit}",
        f"{baseline:,.0f} {unit}" if baseline else "",
        f"{round(added):+} {unit}" if baseline else "",
        f"≤ {most:{'+' if baseline else ''}} {unit}",
        added <= most,
    )


def seconds_figure(work: str, seconds: float, *, most: float) -> Figure:
    return Figure(work, f"{seconds:.2f} s", "", "", f"≤ {most} s", seconds <= most)


def seconds_of(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works: Work, rounds: int) -> list[float]:
    """Each work's median time. They take turns, so that whatever slows one slows all."""
    times = [[seconds_of(work) for work in works] for _ in range(WARM_UP + rounds)]
    return [statistics.median(column) for column in zip(*times[WARM_UP:], strict=True)]


def beside(work: Work, baseline: Work, *, rounds: int = 100) -> tuple[float, float]:
    """The time of a long work, done once, and the baseline's just before and after it."""
    [before] = medians(baseline, rounds=rounds)
    seconds = seconds_of(work)
    [after] = medians(baseline, rounds=rounds)
    return seconds, (before + after) / 2


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def table(figures: Iterable[Figure]) -> str:
    return "\n".join([_row(HEADINGS), _row("---" for _ in HEADINGS), *map(str, figures)])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds >= 0.001 else f"{seconds * 1_000_000:.0f} µs"
