"""The first odds of each shipped test, and the same again, beside that sum written for icepool."""

import statistics
import time
from collections.abc import Iterator
from copy import copy
from fractions import Fraction
from functools import partial

import click
import icepool

from benchmarks.by_hand import CASES, Case
from benchmarks.figures import WARM_UP, Figure, Work, time_figure
from engine.chances import outcome_chances
from engine.chances.cache import forget
from engine.rulebooks import Test, games

ROUNDS, REPEATS = 30, 100


def measure() -> Iterator[Figure]:
    times = {}
    for case in CASES:
        name = f"{case.game} {case.test}{', opposed' if case.other else ''}"
        rounds = [_round(case) for _ in range(WARM_UP + ROUNDS)][WARM_UP:]
        times[name] = first, _, by_hand = list(map(statistics.median, zip(*rounds, strict=True)))
        click.echo(f"  {first / by_hand:5.2f} × {first * 1000:6.2f} ms  {name}", err=True)

    worst = max(times, key=lambda name: times[name][0] / times[name][2])
    first, _, by_hand = times[worst]
    work = f"First odds of a shipped test, beside icepool by hand (worst: {worst})"
    yield time_figure(work, first, by_hand, most=2)

    worst = max(times, key=lambda name: times[name][1] / times[name][2])
    _, again, by_hand = times[worst]
    yield Figure(
        f"The same odds from the cache (worst: {worst})",
        f"{again * 1e6:.1f} µs",
        f"{by_hand * 1000:.1f} ms",
        f"{again / by_hand:.2%}",
        "< 1%",
        again / by_hand < 0.01,
    )


def _round(case: Case) -> tuple[float, float, float]:
    """Both start cold. The test is a copy, which stands as it did when it was read."""
    test = copy(games.book(case.game).tests[case.test])
    forget()
    first = _seconds(partial(outcome_chances, test, case.inputs, case.other))
    again = _seconds(partial(_ask_again, test, case)) / REPEATS
    icepool.d.cache_clear()
    icepool.z.cache_clear()
    icepool.Pool.clear_cache()  # type: ignore[no-untyped-call]
    return first, again, _seconds(partial(chances_by_hand, case))


def _seconds(work: Work) -> float:
    """Of the processor, as neither waits for anything."""
    start = time.process_time()
    work()
    return time.process_time() - start


def _ask_again(test: Test, case: Case) -> None:
    for _ in range(REPEATS):
        outcome_chances(test, case.inputs, case.other)


def chances_by_hand(case: Case) -> dict[str, Fraction]:
    die = case.by_hand()
    return {outcome: Fraction(weight, die.denominator()) for outcome, weight in die.items()}
