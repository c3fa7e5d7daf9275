"""The arithmetic of the language, in which every number is whole."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from engine.language.errors import DiceError
from engine.language.tree import Rounding

DIVIDES_BY_ZERO = "These numbers would divide by zero."


def divide(dividend: int, divisor: int, rounding: Rounding = "") -> int:
    if divisor == 0:
        raise DiceError(DIVIDES_BY_ZERO)
    if rounding == "ceil":
        return -(-dividend // divisor)
    if rounding == "round":  # A half goes up.
        return (2 * dividend + divisor) // (2 * divisor)
    return dividend // divisor


def _remainder(dividend: int, divisor: int) -> int:
    return dividend - divisor * divide(dividend, divisor)


OF_NUMBERS: Mapping[str, Callable[..., int]] = {
    "min": min,
    "max": max,
    "abs": abs,
    "mod": _remainder,
}

OF_DICE: Mapping[str, Callable[[Sequence[int]], int]] = {
    "highest": lambda dice: max(dice, default=0),
    "lowest": lambda dice: min(dice, default=0),
    "size": len,
    "matching": lambda dice: max(Counter(dice).values(), default=0),
}
