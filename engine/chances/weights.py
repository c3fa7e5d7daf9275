"""A distribution as whole numbers: each result's chance is its weight over the sum of them all.

Weights are shared through the cache, so nothing here changes one that it is given.
"""

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from math import lcm, prod
from typing import Any, TypeVar

from engine.chances import polynomials
from engine.chances.budget import spend, to_hold, to_multiply

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")

Weights = dict[T, int]


def bits_of(weights: Weights[Any]) -> int:
    return max(weights.values()).bit_length()


def mapped(weights: Weights[T], function: Callable[[T], U], steps: int = 3) -> Weights[U]:
    """`steps` is what one call of the function costs."""
    spend(len(weights) * steps)
    return gathered(map(function, weights), weights)


def gathered(results: Iterable[U], weights: Weights[Any]) -> Weights[U]:
    """The same weights, each for the next of these results."""
    spend(len(weights) * to_hold(bits_of(weights)))
    found: Weights[U] = {}
    for result, weight in zip(results, weights.values(), strict=True):
        found[result] = found.get(result, 0) + weight
    return found


def combined(
    left: Weights[T], right: Weights[U], function: Callable[[T, U], V], steps: int = 2
) -> Weights[V]:
    """Of a function of two independent results."""
    bits = bits_of(left), bits_of(right)
    is_sum = function is operator.add
    spend(30 + len(left) * len(right) * (to_multiply(*bits) + (0 if is_sum else steps)))
    found: Weights[V] = {}
    holding, pairs = to_hold(sum(bits)), right.items()
    for one, weight in left.items():
        held = len(found)
        for other, times in pairs:
            new = function(one, other)
            found[new] = found.get(new, 0) + weight * times
        spend(3 + (len(found) - held) * holding)
    return found


def added(left: Weights[int], right: Weights[int]) -> Weights[int]:
    """`combined` for a sum, by whichever way is less work."""
    bits = bits_of(left), bits_of(right)
    by_pairs = len(left) * len(right) * to_multiply(*bits)
    steps = polynomials.to_expand(_span(left) + _span(right), _room(left) + _room(right))
    if steps is None or steps > by_pairs:
        return combined(left, right, operator.add)
    spend(steps)
    return polynomials.product(left, right)


def subtracted(left: Weights[int], right: Weights[int]) -> Weights[int]:
    spend(len(right))
    return added(left, {-result: weight for result, weight in right.items()})


def _span(weights: Weights[int]) -> int:
    return max(weights) - min(weights)


def _room(weights: Weights[int]) -> int:
    """The bits that these weights can add to those of any sum."""
    return sum(weights.values()).bit_length()


def mixed(cases: Iterable[tuple[Weights[T], int]]) -> Weights[T]:
    """One of the cases comes about, each with its own weight."""
    weighed = [(case, weight, sum(case.values())) for case, weight in cases]
    if len(weighed) == 1:
        return weighed[0][0]
    common = 1
    for _, _, total in weighed:
        spend(10 + 3 * to_multiply(common.bit_length(), total.bit_length()))
        common = lcm(common, total)
    found: Weights[T] = {}
    for case, weight, total in weighed:
        scale, held = weight * (common // total), len(found)
        bits = scale.bit_length(), total.bit_length()
        spend((len(case) + 2) * to_multiply(*bits))
        for result, times in case.items():
            found[result] = found.get(result, 0) + scale * times
        spend((len(found) - held) * to_hold(sum(bits)))
    return found


def repeated(one: Weights[T], count: int, merge: Callable[[T, T], T], steps: int = 2) -> Weights[T]:
    """Of one or more independent results that are alike, merged."""
    found = one
    for _ in range(count - 1):
        found = combined(found, one, merge, steps)
    return found


def summed(one: Weights[int], count: int) -> Weights[int]:
    """`repeated` for a sum, in time that grows with the count and not with its square.

    The weights are the coefficients of a polynomial's power, and J. C. P. Miller's recurrence
    gives each of them from those before it. That is the quicker way for a die with few worths.
    """
    low, span, bits = min(one), _span(one), _room(one)
    if count <= 3 or span > count * len(one):
        return reduce(added, [one] * count)
    steps = count * span * (len(one) * to_multiply(bits + 20, count * bits) + to_hold(count * bits))
    at_once = polynomials.to_expand(count * span, count * bits)
    if at_once and at_once < steps:
        spend(at_once)
        return polynomials.power(one, count)
    spend(steps)
    terms = [(each - low, (count + 1) * (each - low), one[each]) for each in one if each > low]
    power = [0] * span + [one[low] ** count]  # The zeros stand for what is below the lowest sum.
    for place in range(1, count * span + 1):
        total = sum([(lead - place) * weight * power[-back] for back, lead, weight in terms])
        power.append(total // (place * one[low]))
    return {total: weight for total, weight in enumerate(power, count * low - span) if weight}


def summed_by_place(one: Weights[tuple[int, ...]], count: int) -> Weights[tuple[int, ...]]:
    """`summed` for tuples. Each is read as one number, in bases so large that nothing carries."""
    lows = [min(place) for place in zip(*one, strict=True)]
    bases = [count * (max(place) - min(place)) + 1 for place in zip(*one, strict=True)]
    units = [prod(bases[:place]) for place in range(len(bases))]
    places = list(zip(lows, bases, units, strict=True))

    def packed(numbers: tuple[int, ...]) -> int:
        return sum(map(operator.mul, map(operator.sub, numbers, lows), units))

    def unpacked(number: int) -> tuple[int, ...]:
        return tuple([number // unit % base + count * low for low, base, unit in places])

    steps = 4 * len(places)
    return mapped(summed(mapped(one, packed, steps), count), unpacked, steps)


def extreme(cases: Iterable[tuple[Weights[int], int]], *, highest: bool) -> Weights[int]:
    """Of the highest or lowest of independent results, with so many like each of the cases."""
    cases = list(cases)
    results = sorted({result for case, _ in cases for result in case}, reverse=not highest)
    bits = sum(count * sum(case.values()).bit_length() for case, count in cases)
    spend(len(results) * (len(cases) * (2 + to_multiply(bits, bits)) + to_hold(bits)))
    reached = [1] * len(results)  # The weight of none going beyond each result.
    for case, count in cases:
        so_far = 0
        for place, result in enumerate(results):
            so_far += case.get(result, 0)
            reached[place] *= so_far**count
    exactly = map(operator.sub, reached, [0, *reached])
    return {result: weight for result, weight in zip(results, exactly, strict=True) if weight}
