"""What can be asked of a group of dice, in a form that is answered a few dice at a time."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.language.tree import Counting

Faces = tuple[int, ...]


@dataclass(frozen=True)
class Reading:
    of_equal: Callable[[int, int], Any]  # The answer for dice with one worth, given how many.
    merge: Callable[[Any, Any], Any]  # The answer for two lots of dice, given each one's.
    empty: Any
    steps: int = 2  # For one merge.
    splits_freely: bool = True  # Otherwise the two lots must have no worth in common.
    adds: bool = False  # Whether to merge is to add a number, or each of several.


def _one_die(worth: int, count: int) -> Faces:
    return (worth,)


def _every_die(worth: int, count: int) -> Faces:
    return (worth,) * count


def _lower(one: Faces, other: Faces) -> Faces:
    return min(one or other, other or one)


def _with_ties(choose: Callable[[Faces, Faces], Faces]) -> Callable[[Faces, Faces], Faces]:
    return lambda one, other: one + other if one[:1] == other[:1] else choose(one, other)


TOTAL = Reading(operator.mul, operator.add, 0, adds=True)
SIZE = Reading(lambda worth, count: count, operator.add, 0, adds=True)
MATCHING = Reading(lambda worth, count: count, max, 0, splits_freely=False)

# These answer with dice, since a group may be empty: with that one die, with all that tie for
# its place, and with the whole group in order.
HIGHEST = Reading(_one_die, max, ())
LOWEST = Reading(_one_die, _lower, (), steps=3)
ALL_HIGHEST = Reading(_every_die, _with_ties(max), (), steps=6)
ALL_LOWEST = Reading(_every_die, _with_ties(_lower), (), steps=7)
WHOLE = Reading(_every_die, lambda one, other: tuple(sorted(one + other)), (), steps=10)

OF_FUNCTION = {"highest": HIGHEST, "lowest": LOWEST, "size": SIZE, "matching": MATCHING}


@dataclass(frozen=True)
class _Score:
    """Not a closure, so that readings which count alike are equal."""

    counting: Counting

    def __call__(self, worth: int, count: int) -> int:
        return self.counting.score(worth) * count


def tally(counting: Counting) -> Reading:
    return Reading(_Score(counting), operator.add, 0, adds=True)


def together(readings: tuple[Reading, ...]) -> Reading:
    """Several readings of the same dice, answered as a tuple."""
    merges = [reading.merge for reading in readings]
    return Reading(
        lambda worth, count: tuple([reading.of_equal(worth, count) for reading in readings]),
        lambda one, other: tuple(map(operator.call, merges, one, other)),
        tuple(reading.empty for reading in readings),
        steps=4 + sum(reading.steps for reading in readings),
        splits_freely=all(reading.splits_freely for reading in readings),
        adds=all(reading.adds for reading in readings),
    )
