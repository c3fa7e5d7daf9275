"""d100: roll at or under a target; the difference in tens is the number of Hits."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from engine import dice
from engine.odds import tally

LOWEST_TARGET, HIGHEST_TARGET = 5, 150
ALWAYS_FAILS_FROM = 96
ROLLS = range(1, 101)


class Outcome(StrEnum):
    EXCEPTIONAL_SUCCESS = "exceptional_success"
    MAJOR_SUCCESS = "major_success"
    STRONG_SUCCESS = "strong_success"
    NARROW_SUCCESS = "narrow_success"
    NARROW_FAILURE = "narrow_failure"
    STRONG_FAILURE = "strong_failure"
    MAJOR_FAILURE = "major_failure"
    EXCEPTIONAL_FAILURE = "exceptional_failure"


class PassOrFail(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"


class OpposedOutcome(StrEnum):
    """How an opposed test went for its first side."""

    WIN = "win"
    TIE = "tie"
    BOTH_FAIL = "both_fail"
    LOSS = "loss"


class Decider(StrEnum):
    """The step of the opposed test that settled it."""

    SUCCESS = "success"
    HITS = "hits"
    TARGET = "target"


# One row for every two Hits, counted away from zero: the success, then the failure.
GRADES = (
    (Outcome.NARROW_SUCCESS, Outcome.NARROW_FAILURE),
    (Outcome.STRONG_SUCCESS, Outcome.STRONG_FAILURE),
    (Outcome.MAJOR_SUCCESS, Outcome.MAJOR_FAILURE),
    (Outcome.EXCEPTIONAL_SUCCESS, Outcome.EXCEPTIONAL_FAILURE),
)


@dataclass(frozen=True)
class Result:
    target: int
    success: bool
    hits: int
    outcome: Outcome

    @property
    def pass_or_fail(self) -> PassOrFail:
        return PassOrFail.SUCCESS if self.success else PassOrFail.FAILURE

    def amount(self, base: int, per_hit: int) -> int | None:
        """What a success yields, such as damage of 4 plus 1 for each Hit."""
        return base + per_hit * self.hits if self.success else None


@dataclass(frozen=True)
class OpposedResult:
    first: Result
    second: Result
    outcome: OpposedOutcome
    decided_by: Decider | None

    @property
    def margin(self) -> int:
        return self.first.hits - self.second.hits


def bounded(target: int) -> int:
    return max(LOWEST_TARGET, min(HIGHEST_TARGET, target))


def skill_target(first: int, second: int, skill: int, modifier: int = 0) -> int:
    return bounded(first + second + skill + modifier)


def attribute_target(first: int, second: int, modifier: int = 0) -> int:
    return bounded((first + second) * 2 + modifier)


def resolve(target: int, roll: int) -> Result:
    """Read a roll of 1 to 100 (00 is 100) against a target, which is held within its bounds."""
    dice.check([roll], count=1, faces=100)
    target = bounded(target)
    success = roll <= target and roll < ALWAYS_FAILS_FROM
    hits = target // 10 - roll // 10
    if not success:
        hits = min(hits, 0)
    passed, failed = GRADES[min(abs(hits) // 2, len(GRADES) - 1)]
    return Result(target, success, hits, passed if success else failed)


def nearest_hits(hits: int, outcome: Outcome) -> int:
    """Of the Hits that give this outcome, those nearest to `hits`."""
    row = next(row for row, pair in enumerate(GRADES) if outcome in pair)
    sign = 1 if outcome == GRADES[row][0] else -1
    away = max(sign * hits, 2 * row)
    return sign * (away if row == len(GRADES) - 1 else min(away, 2 * row + 1))


def resolve_opposed(target: int, roll: int, other_target: int, other_roll: int) -> OpposedResult:
    """The house rule: a success beats a failure, then more Hits win, then the higher target."""
    return _compare(resolve(target, roll), resolve(other_target, other_roll))


def _compare(first: Result, second: Result) -> OpposedResult:
    if not first.success and not second.success:
        return OpposedResult(first, second, OpposedOutcome.BOTH_FAIL, None)
    for step, lead in (
        (Decider.SUCCESS, first.success - second.success),
        (Decider.HITS, first.hits - second.hits),
        (Decider.TARGET, first.target - second.target),
    ):
        if lead:
            outcome = OpposedOutcome.WIN if lead > 0 else OpposedOutcome.LOSS
            return OpposedResult(first, second, outcome, step)
    return OpposedResult(first, second, OpposedOutcome.TIE, None)


def odds(target: int) -> dict[Outcome, Fraction]:
    return tally(Outcome, (resolve(target, roll).outcome for roll in ROLLS))


def pass_or_fail_odds(target: int) -> dict[PassOrFail, Fraction]:
    return tally(PassOrFail, (resolve(target, roll).pass_or_fail for roll in ROLLS))


def opposed_odds(target: int, other_target: int) -> dict[OpposedOutcome, Fraction]:
    ways = dict.fromkeys(OpposedOutcome, 0)
    seconds = _distinct_results(bounded(other_target))
    for first, first_ways in _distinct_results(bounded(target)).items():
        for second, second_ways in seconds.items():
            ways[_compare(first, second).outcome] += first_ways * second_ways
    return {outcome: Fraction(count, len(ROLLS) ** 2) for outcome, count in ways.items()}


@cache
def _distinct_results(target: int) -> Counter[Result]:
    """A target has about a dozen results, so comparing those beats 10,000 pairs of rolls."""
    return Counter(resolve(target, roll) for roll in ROLLS)


def read_dice(text: str) -> int:
    """Read physical dice: one number (`34`, `07`, `00`) or a tens die and a units die (`60+0`)."""
    match re.split(r"\s*[+,]\s*|\s+", text.strip()):
        case ["00"]:
            return 100
        case [number] if re.fullmatch(r"[0-9]{1,3}", number):
            dice.check([int(number)], count=1, faces=100)
            return int(number)
        case [tens, units] if re.fullmatch(r"[0-9]?0", tens) and re.fullmatch(r"[0-9]", units):
            return int(tens) + int(units) or 100
    raise ValueError("Type one number from 1 to 100, or a tens die and a units die, like 60+4.")
