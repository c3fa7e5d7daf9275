"""2d10 plus a bonus, read as one of four outcomes. The mechanics are Ghostburn's."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import TypeVar

from engine.dice import check
from engine.odds import tally

PAIRS = tuple(product(range(1, 11), repeat=2))
# The lowest total of each band above Trivial: the five DLs, then Impossible.
BAND_STARTS = (8, 14, 20, 26, 32, 38)
COOL_MARGIN = 6

Step = TypeVar("Step")


class Outcome(StrEnum):
    COOL_SUCCESS = "cool_success"
    SUCCESS = "success"
    FADE = "fade"
    GLITCH = "glitch"


class Difficulty(StrEnum):
    EASY = "easy"
    MODERATE = "moderate"
    HARD = "hard"
    SEVERE = "severe"
    EXTREME = "extreme"


_SCALE = tuple(Difficulty)


class Attitude(StrEnum):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    HOSTILE = "hostile"

    @property
    def shift(self) -> int:
        """What this attitude does to the DL of a social trick."""
        return list(Attitude).index(self) - 1

    def moved(self, steps: int) -> "Attitude":
        """Positive steps improve the attitude and negative ones drop it."""
        return _held_within(list(Attitude), list(Attitude).index(self) - steps)


@dataclass(frozen=True)
class Luck:
    """The Luck spent on one side. The bonus counts first; then a save turns a Glitch to a Fade."""

    bonus: int = 0
    save: bool = False


NO_LUCK = Luck()


@dataclass(frozen=True)
class Result:
    total: int
    outcome: Outcome


@dataclass(frozen=True)
class OpposedResult:
    total: int
    other_total: int
    outcome: Outcome

    @property
    def margin(self) -> int:
        return self.total - self.other_total


def luck_bonus(*, favored: bool) -> int:
    return 3 if favored else 2


def shifted(difficulty: Difficulty | str, *shifts: int) -> Difficulty:
    """Add up all shifts, then hold the result within Easy to Extreme."""
    return _held_within(_SCALE, _level(difficulty) + sum(shifts))


def needed(difficulty: Difficulty | str) -> int:
    """The lowest total that is a Success."""
    return BAND_STARTS[_level(difficulty)]


def resolve(
    dice: Sequence[int], bonus: int, difficulty: Difficulty | str, luck: Luck = NO_LUCK
) -> Result:
    total = _total(dice, bonus + luck.bonus)
    bands_above = bisect_right(BAND_STARTS, total) - 1 - _level(difficulty)
    outcome = _outcome(bands_above, fade_at=-1, cool_from=1)
    return Result(total, _after_tens_and_luck(outcome, dice, luck))


def resolve_opposed(
    dice: Sequence[int],
    bonus: int,
    other_dice: Sequence[int],
    other_bonus: int,
    luck: Luck = NO_LUCK,
    other_luck: Luck = NO_LUCK,
) -> OpposedResult:
    """The first side is acting, and the outcome is theirs."""
    if other_luck.save:
        raise ValueError("The side that is not acting can only add Luck to its total.")
    total = _total(dice, bonus + luck.bonus)
    other_total = _total(other_dice, other_bonus + other_luck.bonus)
    outcome = _outcome(total - other_total, fade_at=0, cool_from=COOL_MARGIN)
    return OpposedResult(total, other_total, _after_tens_and_luck(outcome, dice, luck))


def odds(bonus: int, difficulty: Difficulty | str) -> dict[Outcome, Fraction]:
    return tally(Outcome, (resolve(dice, bonus, difficulty).outcome for dice in PAIRS))


def opposed_odds(bonus: int, other_bonus: int) -> dict[Outcome, Fraction]:
    # Only the sums matter, and only two 10s make 20, so one pair can stand for each sum.
    pairs = {sum(dice): dice for dice in PAIRS}
    ways = Counter(sum(dice) for dice in PAIRS)
    counts = dict.fromkeys(Outcome, 0)
    for mine, theirs in product(pairs, repeat=2):
        outcome = resolve_opposed(pairs[mine], bonus, pairs[theirs], other_bonus).outcome
        counts[outcome] += ways[mine] * ways[theirs]
    return {outcome: Fraction(count, len(PAIRS) ** 2) for outcome, count in counts.items()}


def read_dice(text: str) -> tuple[int, int]:
    """Read two physical d10s, such as `3 5` or `3+5`. A die that shows 0 is a 10."""
    found = re.fullmatch(r"([0-9]{1,3})(?:\s*[+,.]\s*|\s+)([0-9]{1,3})", text.strip())
    if not found:
        raise ValueError("Type both dice, like 3 5.")
    dice = int(found[1]) or 10, int(found[2]) or 10
    check(dice, count=2, faces=10)
    return dice


def _total(dice: Sequence[int], bonus: int) -> int:
    check(dice, count=2, faces=10)
    return sum(dice) + bonus


def _level(difficulty: Difficulty | str) -> int:
    return _SCALE.index(Difficulty(difficulty))


def _held_within(scale: Sequence[Step], index: int) -> Step:
    return scale[max(0, min(len(scale) - 1, index))]


def _outcome(lead: int, *, fade_at: int, cool_from: int) -> Outcome:
    if lead < fade_at:
        return Outcome.GLITCH
    if lead == fade_at:
        return Outcome.FADE
    return Outcome.SUCCESS if lead < cool_from else Outcome.COOL_SUCCESS


def _after_tens_and_luck(outcome: Outcome, dice: Sequence[int], luck: Luck) -> Outcome:
    if sum(dice) == 20:
        return Outcome.COOL_SUCCESS
    if luck.save and outcome is Outcome.GLITCH:
        return Outcome.FADE
    return outcome
