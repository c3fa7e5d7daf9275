"""What can be seen to be wrong with dice before any is drawn."""

from collections.abc import Sequence

from engine.dice import FATE, numbers_on
from engine.language.errors import Fix, PlacedError
from engine.language.limits import MAX_AGAIN, MAX_FACES
from engine.language.tree import (
    Bound,
    Counting,
    Dice,
    Explode,
    Group,
    Keep,
    Match,
    Modifier,
    Number,
    Reroll,
)

_TENS_AND_UNITS = tuple(10 * tens + units for tens in numbers_on(6) for units in numbers_on(6))


def numbers_of(dice: Dice, faces: int) -> Sequence[int]:
    """What one of these dice can come to before any modifier, from the lowest up."""
    return _TENS_AND_UNITS if dice.digits else numbers_on(faces)


def check_it_ends(modifier: Explode | Reroll, numbers: Sequence[int]) -> None:
    if isinstance(modifier, Explode):
        if all(modifier.matches(each, numbers[-1]) for each in numbers):
            raise PlacedError("every face explodes, so these dice would never stop", modifier.at)
    elif not modifier.once and all(map(modifier.matches, numbers)):
        raise PlacedError("every face is rerolled, so these dice would never stop", modifier.at)


def check_dice(dice: Dice) -> None:
    """Checks what the numbers that are written out allow. The rest is checked as it is thrown."""
    if isinstance(dice.count, Number):
        _check_keeping(dice.modifiers, dice.count.value, "dice")
    faces = dice.faces.value if isinstance(dice.faces, Number) else 0
    if not 1 <= faces <= MAX_FACES and faces != FATE:
        return
    numbers = numbers_of(dice, faces)
    low, high = numbers[0], numbers[-1]
    for modifier in dice.modifiers:
        if isinstance(modifier, Explode | Reroll):
            check_it_ends(modifier, numbers)
            for match in modifier.on:
                if not _can_match(match, low, high):
                    raise _unmatched(modifier, match)
        low, high = worth_after(modifier, low, high, numbers)
    if dice.counting:
        _check_counting(dice.counting, low, high)


def check_group(group: Group) -> None:
    if group.modifiers and len(group.items) == 1:
        problem = "braces keep or drop among totals, so they need two, as in {1d8, 1d6}kh1"
        raise PlacedError(problem, group.at)
    _check_keeping(group.modifiers, len(group.items), "totals")


def worth_after(modifier: Modifier, low: int, high: int, numbers: Sequence[int]) -> tuple[int, int]:
    """The least and most that a die can be worth, given those before the modifier."""
    if isinstance(modifier, Bound):
        return modifier.held(low), modifier.held(high)
    if isinstance(modifier, Keep):
        return low, high
    style = modifier.style if isinstance(modifier, Explode) else ""
    if style == "!!":
        return low + MAX_AGAIN * min(numbers[0], 0), high + MAX_AGAIN * numbers[-1]
    return min(low, numbers[0] - (style == "!p")), max(high, numbers[-1])


def _check_keeping(modifiers: Sequence[Modifier], left: int, things: str) -> None:
    for modifier in modifiers:
        if isinstance(modifier, Explode) and modifier.style != "!!":
            left *= 1 + MAX_AGAIN
        elif isinstance(modifier, Keep) and isinstance(modifier.count, Number) and left > 0:
            count, most = modifier.count.value, left - modifier.drops
            if not 1 <= count <= most:
                allowed = f"{'drop' if modifier.drops else 'keep'} 1 to {most} of these {things}"
                raise PlacedError(allowed if most else "that drops all there is", modifier.count.at)
            left = left - count if modifier.drops else count


def _can_match(match: Match, low: int, high: int) -> bool:
    return match.holds(min(max(match.number, low), high))


def _unmatched(modifier: Explode | Reroll, match: Match) -> PlacedError:
    problem = "this can match none of these dice"
    if isinstance(modifier, Reroll) or match.comparison != ">=":
        return PlacedError(problem, match.span[0])
    counted = [Fix(*match.span, f"cs>={match.number}")] if modifier.style == "!!" else []
    return PlacedError(problem, match.span[0], *counted, as_a_target(match))


def _check_counting(counting: Counting, low: int, high: int) -> None:
    success, failure = counting.success, counting.failure
    if not low <= success.number <= high:
        how_many = "every one" if success.holds(low) else "none"
        problem = f"this counts single dice, and would match {how_many} of them"
        raise PlacedError(problem, success.span[0], as_a_target(success))
    if failure and not _can_match(failure, low, high):
        raise PlacedError("this can match none of these dice", failure.span[0])


def as_a_target(match: Match) -> Fix:
    sign = {">=": "", "==": "="}.get(match.comparison, match.comparison)
    return Fix(*match.span, f" vs {sign}{match.number}")
