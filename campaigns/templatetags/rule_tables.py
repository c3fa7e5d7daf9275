"""What any system's rules page needs to print numbers."""

from fractions import Fraction

from django import template

from campaigns.numbers import written_percent
from campaigns.systems.values import number, signed

register = template.Library()
register.filter(number)
register.filter(signed)


@register.filter
def exact_percent(chance: Fraction) -> str:
    return written_percent(chance, decimals=2)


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
