import re

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

NUMBERED = re.compile(r"(.*?)( [0-9]+)?", re.DOTALL)


@register.filter
def with_number_apart(name: str) -> SafeString:
    """So that a style can cut a long name short and keep a copy's number."""
    found = NUMBERED.fullmatch(name)
    assert found
    return format_html("<span>{}</span>{}", found[1], found[2] or "")
