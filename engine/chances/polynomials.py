"""Long sums of dice, each worked out as one multiplication.

The weights of a sum are the coefficients of a product of polynomials. Written side by side, each
with room enough that nothing carries, they are the digits of a product of two numbers. `decimal`
multiplies numbers of that length many times faster than `int` does.
"""

from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from math import log10

from engine.chances.budget import to_hold

_EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX)
_MAX_WIDTH = 4_000  # Python refuses to convert many more digits than this.

Coefficients = dict[int, int]  # By their power, which may be below zero.


def to_expand(span: int, bits: int) -> int | None:
    """The steps to make a polynomial of this span, whose coefficients have this length."""
    width = _width(bits)
    each = to_hold(bits) + 10 + width // 2 + width * width // 2_500
    return 300 + (span + 1) * each if width <= _MAX_WIDTH else None


def product(left: Coefficients, right: Coefficients) -> Coefficients:
    width = _width(sum(left.values()).bit_length() + sum(right.values()).bit_length())
    number = _EXACT.multiply(_packed(left, width), _packed(right, width))
    return _unpacked(number, width, lowest=min(left) + min(right))


def power(base: Coefficients, exponent: int) -> Coefficients:
    width = _width(sum(base.values()).bit_length() * exponent)
    number = _EXACT.power(_packed(base, width), exponent)
    return _unpacked(number, width, lowest=min(base) * exponent)


def _width(bits: int) -> int:
    return int(bits * log10(2)) + 1


def _packed(coefficients: Coefficients, width: int) -> Decimal:
    powers = range(max(coefficients), min(coefficients) - 1, -1)
    return Decimal("".join([str(coefficients.get(each, 0)).zfill(width) for each in powers]))


def _unpacked(number: Decimal, width: int, lowest: int) -> Coefficients:
    digits = str(number)
    found = (int(digits[max(end - width, 0) : end]) for end in range(len(digits), 0, -width))
    return {place: each for place, each in enumerate(found, lowest) if each}
