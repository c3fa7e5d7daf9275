"""Dice that are yet to be thrown, and what reading them comes to."""

import operator
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, partial, reduce
from math import gcd
from typing import Any, NamedTuple

from engine.chances.budget import spend
from engine.chances.keeping import sum_of_kept
from engine.chances.readings import HIGHEST, LOWEST, TOTAL, Reading
from engine.chances.weights import (
    Weights,
    added,
    combined,
    extreme,
    mapped,
    mixed,
    repeated,
    summed,
    summed_by_place,
)


class Kind(frozenset[tuple[int, int]]):
    """A die, as the weight of each thing that it may be worth."""

    @classmethod
    def of(cls, weights: Weights[int]) -> "Kind":
        spend(20 + len(weights) * (8 + max(weights.values()).bit_length() // 30))
        common = gcd(*weights.values())
        return cls([(worth, weight // common) for worth, weight in weights.items()])

    @cached_property
    def weights(self) -> Weights[int]:
        return dict(sorted(self))

    @cached_property
    def span(self) -> tuple[int, int]:
        return min(self.weights), max(self.weights)


class Hand(NamedTuple):
    """Independent dice, so many of each kind, less a few of the lowest and the highest."""

    dice: frozenset[tuple[Kind, int]]
    low: int = 0
    high: int = 0

    @classmethod
    def of(cls, dice: Iterable[tuple[Kind, int]]) -> "Hand":
        counts: dict[Kind, int] = {}
        for kind, count in dice:
            if count:
                counts[kind] = counts.get(kind, 0) + count
        spend(20 + 10 * len(counts))
        return cls(frozenset(counts.items()))

    @property
    def size(self) -> int:
        return sum([count for _, count in self.dice]) - self.low - self.high

    def keeping(self, count: int, *, highest: bool) -> "Hand":
        dropped = max(self.size - count, 0)
        if highest:
            return Hand(self.dice, self.low + dropped, self.high)
        return Hand(self.dice, self.low, self.high + dropped)


# Explosions, and counts that are themselves thrown, leave it to chance which hand there is.
Pool = Weights[Hand]


def read_pool(pool: Pool, reading: Reading) -> Weights[Any]:
    if reading is HIGHEST or reading is LOWEST:
        pool = mapped(pool, lambda hand: hand.keeping(1, highest=reading is HIGHEST), 15)
    if len(pool) == 1:
        stacks = {tuple(_layers(*pool)): 1}
    else:
        stacks = mapped(pool, lambda hand: tuple(_layers(hand)))
    answers = {layer: None for stack in stacks for layer in stack}
    read = {layer: _read_layer(layer, reading) for layer in answers}

    stacked = partial(merged, reading=reading)

    return mixed(
        (reduce(stacked, map(read.__getitem__, stack)) if stack else {reading.empty: 1}, weight)
        for stack, weight in stacks.items()
    )


def merged(one: Weights[Any], other: Weights[Any], reading: Reading) -> Weights[Any]:
    """The answers for two lots of dice together."""
    if reading.merge is operator.add:
        return added(one, other)
    return combined(one, other, reading.merge, reading.steps)


def _layers(hand: Hand) -> Iterator[Hand]:
    """The hand in parts, each wholly below the next, without those that are sure to be dropped.

    So the dice that exploded stand apart from those that did not, and most hands share parts.
    """
    spend(40 * len(hand.dice))
    layers: list[Counter[Kind]] = []
    top = 0
    for kind, count in sorted(hand.dice, key=lambda each: each[0].span):
        if not layers or kind.span[0] > top:
            layers.append(Counter())
            top = kind.span[1]
        layers[-1][kind], top = count, max(top, kind.span[1])
    skip, take = hand.low, hand.size
    for layer in layers:
        size = layer.total()
        low = min(skip, size)
        kept = min(take, size - low)
        skip, take = skip - low, take - kept
        if kept and len(layer) == 1 and len(kind := next(iter(layer))) == 1:
            yield Hand(frozenset([(kind, kept)]))
        elif kept:
            yield Hand(frozenset(layer.items()), low, size - low - kept)


def _read_layer(hand: Hand, reading: Reading) -> Weights[Any]:
    """Sums and single extremes have short cuts that are many times quicker than ranking."""
    if hand.size == 1 and not (hand.low and hand.high):
        cases = [(kind.weights, count) for kind, count in hand.dice]
        worths = extreme(cases, highest=not hand.high) if hand.low or hand.high else cases[0][0]
        return read_alike(worths, 1, reading)
    if not (hand.low or hand.high) and (reading.splits_freely or _is_certain(hand)):
        lots = (read_alike(kind.weights, count, reading) for kind, count in hand.dice)
        return reduce(partial(merged, reading=reading), lots)
    if reading is TOTAL and len(hand.dice) == 1 and not (hand.low and hand.high):
        ((kind, count),) = hand.dice
        return sum_of_kept(kind.weights, count, hand.size, highest=not hand.high)
    from engine.chances.ranking import read_ranked  # Most sites never need to load icepool.

    dice = [(kind.weights, count) for kind, count in hand.dice]
    return read_ranked(dice, hand.low, hand.high, reading)


def _is_certain(hand: Hand) -> bool:
    return all(len(kind) == 1 for kind, _ in hand.dice)


def read_alike(worths: Weights[int], count: int, reading: Reading) -> Weights[Any]:
    """Of so many dice of one kind. Unless it has one worth, the reading must split freely."""
    if count and len(worths) == 1:
        return {reading.of_equal(min(worths), count): 1}
    if count > 1 and (reading is HIGHEST or reading is LOWEST):
        worths, count = extreme([(worths, count)], highest=reading is HIGHEST), 1
    if reading is not TOTAL:
        worths = mapped(worths, lambda worth: reading.of_equal(worth, 1), 2 * reading.steps)
    return many_like(worths, count, reading)


def many_like(one: Weights[Any], count: int, reading: Reading) -> Weights[Any]:
    """The answers for so many dice, from those for one. The reading must split freely."""
    if not count:
        return {reading.empty: 1}
    if reading.adds:
        return summed(one, count) if reading.empty == 0 else summed_by_place(one, count)
    return repeated(one, count, reading.merge, reading.steps + count // 4)
