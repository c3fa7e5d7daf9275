"""Each shipped test at its largest usual size, and the same sum written by hand for icepool.

A sum gives a die of the outcomes' keys. It throws the fewest dice that settle the outcome, and uses
icepool's own short cuts.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import icepool
from icepool import d

from engine.rulebooks import Inputs

Die = icepool.Die[Any]


class Case(NamedTuple):
    game: str
    test: str
    inputs: Inputs
    other: Inputs | None
    by_hand: Callable[[], Die]


def _graded(die: Die, otherwise: str, **least: int) -> Die:
    """The first outcome whose least number is reached."""

    def grade(number: int) -> str:
        for outcome, needed in least.items():
            if number >= needed:
                return outcome
        return otherwise

    return die.map(grade, star=False)


def _attack() -> Die:
    def grade(die: int) -> str:
        if die in (1, 20):
            return "critical" if die == 20 else "fumble"
        return "success" if die + 5 >= 15 else "failure"

    return d(20).highest(2).map(grade, star=False)


def _highest_d6() -> Die:
    def grade(second: int, best: int) -> str:
        if best == 6:
            return "critical" if second == 6 else "success"
        return "partial" if best >= 4 else "failure"

    best_two: Any = d(6).pool(6).highest(2).expand()
    return _die(best_two.map(grade, star=True))


def _percentile(edge: Callable[[int, int], int]) -> Die:
    def result(units: int, tens: int, other_tens: int) -> int:
        return edge(10 * tens + units or 100, 10 * other_tens + units or 100)

    digit = icepool.z(10)
    return icepool.map(result, digit, digit, digit, star=False)


def _percentile_alone() -> Die:
    def grade(result: int) -> str:
        if result in (1, 100):
            return "critical" if result == 1 else "fumble"
        if result <= 32:
            return "great_success" if result <= 13 else "good_success"
        return "success" if result <= 65 else "failure"

    return _percentile(min).map(grade, star=False)


def _percentile_contest() -> Die:
    def grades(results: Die, rating: int) -> Die:
        limits = 1, rating // 5, rating // 2, rating
        return results.map(lambda result: sum(result <= limit for limit in limits), star=False)

    def winner(ours: int, theirs: int) -> str:
        return "tie" if ours == theirs == 0 else "success" if ours >= theirs else "failure"

    return icepool.map(winner, grades(_percentile(min), 65), grades(_percentile(max), 50))


def _challenge() -> Die:
    beaten: Die = (d(6) + 3).map(lambda score: 2 @ (d(10) < min(10, score)), star=False)
    return _graded(beaten, "miss", success=2, partial=1)


def _step(faces: int) -> Die:
    return icepool.highest(d(faces).explode(depth=20), d(6).explode(depth=20))


def _steps_contest() -> Die:
    ours = _step(12)
    gap = ours.map({1: -1000}) - _step(10)
    return _graded(gap, "fumble", great_success=4, success=1, tie=0, failure=-500)


def _hits(target: int) -> Die:
    """A failure is 100 lower, so that the better result is the higher."""

    def hits(roll: int) -> int:
        tens = target // 10 - roll // 10
        return tens if roll <= target and roll < 96 else min(0, tens) - 100

    return d(100).map(hits, star=False)


def _d100(target: int) -> Die:
    return _graded(
        _hits(target),
        "exceptional_failure",
        exceptional_success=6,
        major_success=4,
        strong_success=2,
        narrow_success=0,
        narrow_failure=-101,
        strong_failure=-103,
        major_failure=-105,
    )


def _d100_contest() -> Die:
    def winner(ours: int, theirs: int) -> str:
        return "both_fail" if max(ours, theirs) < 0 else "win" if ours >= theirs else "loss"

    return icepool.map(winner, _hits(65), _hits(50))


def _two_d10() -> Die:
    return (2 @ d(10)).map({20: 1000}) + 5


def _fate() -> Die:
    return 4 @ icepool.Die([-1, 0, 1])


def _sixes(count: int) -> Die:
    return _die(count @ (d(6) == 6))


def _die(found: Any) -> Die:
    assert isinstance(found, icepool.Die)
    return found


def _pair(
    game: str, inputs: Inputs, other: Inputs, alone: Callable[[], Die], opposed: Callable[[], Die]
) -> list[Case]:
    game, test = game.split()
    return [Case(game, test, inputs, None, alone), Case(game, test, inputs, other, opposed)]


CASES = [
    *_pair(
        "d20 check",
        {"rating": 5, "edge": 1, "difficulty": 15},
        {"rating": 3, "edge": -1},
        lambda: _graded(d(20).highest(2) + 5, "failure", success=15),
        lambda: _graded(d(20).highest(2) - d(20).lowest(2) + 2, "failure", success=1, tie=0),
    ),
    Case("d20", "attack", {"rating": 5, "edge": 1, "difficulty": 15}, None, _attack),
    *_pair(
        "2d6 move",
        {"rating": 3},
        {"rating": 1},
        lambda: _graded(2 @ d(6) + 3, "miss", success=10, partial=7),
        lambda: _graded(2 @ d(6) - 2 @ d(6) + 2, "miss", success=1, partial=0),
    ),
    *_pair(
        "highest-d6 action",
        {"rating": 6},
        {"rating": 5},
        _highest_d6,
        lambda: _graded(d(6).highest(6) - d(6).highest(5), "failure", success=1, partial=0),
    ),
    *_pair(
        "percentile test",
        {"rating": 65, "edge": 1},
        {"rating": 50, "edge": -1},
        _percentile_alone,
        _percentile_contest,
    ),
    *_pair(
        "fudge test",
        {"rating": 4, "difficulty": 2},
        {"rating": 3},
        lambda: _graded(_fate() + 2, "failure", great_success=3, success=1, tie=0),
        lambda: _graded(_fate() - _fate() + 1, "failure", great_success=3, success=1, tie=0),
    ),
    *_pair(
        "sixes test",
        {"rating": 12, "difficulty": 2},
        {"rating": 10},
        lambda: _graded(_sixes(12), "failure", great_success=3, success=2),
        lambda: _graded(_sixes(12) - _sixes(10), "failure", success=1, tie=0),
    ),
    Case("challenge", "move", {"rating": 3}, None, _challenge),
    *_pair(
        "steps test",
        {"rating": 12, "difficulty": 4},
        {"rating": 10},
        lambda: _graded(_step(12), "fumble", great_success=8, success=4, failure=2),
        _steps_contest,
    ),
    *_pair(
        "d100-house skill_test", {"rating": 65}, {"rating": 50}, lambda: _d100(65), _d100_contest
    ),
    *_pair(
        "d100-house attribute_check",
        {"rating": 65},
        {"rating": 50},
        lambda: _d100(65),
        _d100_contest,
    ),
    Case(
        "d100-house",
        "pass_or_fail",
        {"rating": 65},
        None,
        lambda: _graded(d(100), "success", failure=66),
    ),
    *_pair(
        "2d10-house test",
        {"rating": 5, "difficulty": 20},
        {"rating": 3},
        lambda: _graded(_two_d10(), "glitch", cool_success=26, success=20, fade=14),
        lambda: _graded(_two_d10() - 2 @ d(10) - 3, "glitch", cool_success=6, success=1, fade=0),
    ),
]
