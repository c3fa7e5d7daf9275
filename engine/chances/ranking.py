"""Dice that must be put in order, to keep some or to find the sets, are left to icepool."""

from collections.abc import Sequence
from functools import cache
from math import comb, prod
from threading import Lock
from typing import Any

import icepool

from engine.chances.budget import give_up, spend, to_multiply
from engine.chances.readings import Reading
from engine.chances.weights import Weights

MAX_WORTHS = 300  # icepool recurses once for each.

# icepool's two caches belong to the process, grow for ever, and are not safe between threads.
_turn = Lock()


class _Evaluator(icepool.MultisetEvaluator[int, Any]):
    def __init__(self, reading: Reading, steps: int) -> None:
        self._reading, self._steps = reading, steps
        self._of_equal = cache(reading.of_equal)

    def initial_state(self, order: Any, outcomes: Any, /, *sizes: Any, **_: Any) -> Any:
        return self._reading.empty

    def next_state(self, state: Any, order: Any, outcome: int, /, *counts: Any) -> Any:
        spend(self._steps)
        if not counts[0]:
            return state
        return self._reading.merge(state, self._of_equal(outcome, counts[0]))

    def final_outcome(self, state: Any, order: Any, outcomes: Any, /, *sizes: Any, **_: Any) -> Any:
        spend(6 * self._steps)  # icepool looks through each answer as it makes a die of them.
        return state


def read_ranked(
    dice: Sequence[tuple[Weights[int], int]], low: int, high: int, reading: Reading
) -> Weights[Any]:
    """Of so many dice of each kind, without the `low` lowest and the `high` highest."""
    size = sum(count for _, count in dice)
    bits = sum(count * sum(kind.values()).bit_length() for kind, count in dice)
    spend(_to_deal(dice, reach=size - max(low, high), bits=bits))
    kept = size - low - high
    steps = 5 + reading.steps * (1 + kept // 12) + to_multiply(bits, bits // 4)
    evaluator: Any = _Evaluator(reading, steps)
    with _turn:
        try:
            pool = icepool.Pool({icepool.Die(kind): count for kind, count in dice})
            return dict(evaluator.evaluate(pool.keep([0] * low + [1] * kept + [0] * high)).items())
        finally:
            icepool.Pool.clear_cache()  # type: ignore[no-untyped-call]
            icepool.math.comb_row_cache.clear()
            vars(evaluator).clear()  # Its own cache points back at it, and would await a sweep.


def _to_deal(dice: Sequence[tuple[Weights[int], int]], reach: int, bits: int) -> int:
    """The steps that icepool takes where the evaluator cannot count them.

    For each worth, and each number of dice that may be left, it tries each number that may show it.
    """
    worths = {worth for kind, _ in dice for worth in kind}
    if len(worths) > MAX_WORTHS:
        give_up()
    if len(dice) == 1:
        count = dice[0][1]
        deals = len(worths) * sum(count - dealt + 1 for dealt in range(reach))
    else:
        deals = sum(_deals_at(worth, dice) for worth in worths)
    return 2_000 + deals * (50 + 50 * len(dice) + len(worths) + to_multiply(bits, bits))


def _deals_at(worth: int, dice: Sequence[tuple[Weights[int], int]]) -> int:
    spend(5 * len(dice))
    return prod(comb(count + 2, 2) if worth in kind else count + 1 for kind, count in dice)
