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
