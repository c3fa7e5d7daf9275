"""What any system's rules page needs to print numbers."""

from fractions import Fraction

from django import template

from campaigns.systems.values import number, signed

SMALLEST = Fraction(1, 10_000)

register = template.Library()
register.filter(number)
register.filter(signed)


@register.filter
def exact_percent(chance: Fraction) -> str:
    """To two decimals, and never 0% or 100% unless it is exactly that."""
    if 0 < chance < SMALLEST:
        return "<0.01%"
    if 1 - SMALLEST < chance < 1:
        return ">99.99%"
    return f"{round(float(chance) * 100, 2):g}%"


def written_range(lowest: int | None, highest: int | None) -> str:
    """None leaves that end open."""
    match lowest, highest:
        case int(), int():
            return number(lowest) if lowest == highest else f"{number(lowest)} to {number(highest)}"
        case int(), None:
            return f"{number(lowest)} or more"
        case None, int():
            return f"{number(highest)} or less"
    return "any"
