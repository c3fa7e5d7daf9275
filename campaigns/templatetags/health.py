from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.access.health import Gauge
from campaigns.sheets.counters import BADLY_HURT, DOWN, HURT, UNHURT
from campaigns.systems.values import number

register = template.Library()

TONES = {UNHURT: "tone-good", HURT: "tone-mixed", BADLY_HURT: "tone-bad", DOWN: "tone-awful"}


@register.filter
@lru_cache(maxsize=1_024)  # A fight draws each of its entries' on every screen.
def gauge(shown: Gauge | None) -> SafeString:
    """A word, or the numbers with a bar. The counter's name is for the page to give."""
    if shown is None:
        return SafeString()
    tone = TONES.get(shown.word, "")
    if shown.value is None:
        return format_html('<span class="gauge {}"><em>{}</em></span>', tone, shown.word)
    drawn = format_html("<b>{}</b>", number(shown.value))
    if shown.maximum:
        drawn += format_html(
            '<small>/{0}</small><progress value="{1}" max="{0}" aria-hidden="true"></progress>',
            shown.maximum,
            max(shown.value, 0),
        )
    if shown.is_down:
        drawn += format_html(" <em>{}</em>", DOWN)
    return format_html('<span class="gauge {}">{}</span>', tone, drawn)
