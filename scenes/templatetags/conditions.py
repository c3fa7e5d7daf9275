from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scenes.access.conditions import SeenCondition, held_by

register = template.Library()
register.simple_tag(held_by, name="conditions_held")


@register.filter
def condition_chip(condition: SeenCondition) -> SafeString:
    """No template, as a fight draws these for each of its rows."""
    classes = _tone(condition) + " secret" * condition.is_secret
    chip = '<span class="condition{}">{}{}</span>'
    return format_html(chip, classes, condition.title, _details(condition))


@register.filter
def condition_chips(conditions: Iterable[SeenCondition] | None) -> SafeString:
    return SafeString(" ".join(map(condition_chip, conditions or ())))


def _tone(condition: SeenCondition) -> str:
    if not condition.modifier:
        return ""
    return " tone-good" if condition.modifier > 0 else " tone-bad"


def _details(condition: SeenCondition) -> str:
    rounds = condition.duration if condition.rounds else ""
    details = " · ".join(filter(None, (condition.reach, rounds, "secret" * condition.is_secret)))
    return format_html(" <small>{}</small>", details) if details else ""
