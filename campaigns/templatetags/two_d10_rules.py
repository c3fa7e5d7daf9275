"""The tables of the 2d10 rules page, found by asking the engine."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from django import template

from campaigns.systems.two_d10 import TwoD10
from campaigns.systems.values import Outcome, written_range
from engine import two_d10

# Wider than any band, so an outcome that reaches an end of this range goes on for ever.
NUMBERS = range(-50, 51)
ONES = (1, 1)
BONUSES = range(0, 18, 2)

register = template.Library()


@register.simple_tag
def two_d10_bands() -> list[tuple[str, str]]:
    names = ["Trivial", *(level.title() for level in two_d10.Difficulty), "Impossible"]
    lowest = [None, *two_d10.BAND_STARTS]
    highest = [*(start - 1 for start in two_d10.BAND_STARTS), None]
    return list(zip(names, map(written_range, lowest, highest), strict=True))


@register.simple_tag
def two_d10_totals() -> dict[str, dict[Outcome, str]]:
    """For each DL, the totals that give each outcome."""

    def outcome_of(level: two_d10.Difficulty, total: int) -> two_d10.Outcome:
        return two_d10.resolve(ONES, total - sum(ONES), level).outcome

    return {level.title(): _ranges(partial(outcome_of, level)) for level in two_d10.Difficulty}


@register.simple_tag
def two_d10_margins() -> dict[Outcome, str]:
    return _ranges(lambda margin: two_d10.resolve_opposed(ONES, margin, ONES, 0).outcome)


@register.simple_tag
def two_d10_chances() -> dict[int, list[Fraction]]:
    """For each bonus, the chance of anything but a Glitch at each DL."""
    glitch = two_d10.Outcome.GLITCH
    return {
        bonus: [1 - two_d10.odds(bonus, level)[glitch] for level in two_d10.Difficulty]
        for bonus in BONUSES
    }


@register.simple_tag
def two_d10_luck(favored: bool) -> int:
    return two_d10.luck_bonus(favored=favored)


def _ranges(outcome_of: Callable[[int], two_d10.Outcome]) -> dict[Outcome, str]:
    def written(outcome: two_d10.Outcome) -> str:
        numbers = [number for number in NUMBERS if outcome_of(number) is outcome]
        if not numbers:
            return "never"
        return written_range(
            None if NUMBERS[0] in numbers else numbers[0],
            None if NUMBERS[-1] in numbers else numbers[-1],
        )

    return {TwoD10.outcomes[outcome]: written(outcome) for outcome in two_d10.Outcome}
