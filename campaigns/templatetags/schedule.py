from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.filter(expects_localtime=True)
def when(moment: datetime) -> SafeString:
    """A time on the viewer's clock."""
    shown = day_and_time(moment)
    return format_html('<time datetime="{}">{}</time>', moment.isoformat("T", "minutes"), shown)


def day_and_time(moment: datetime) -> str:
    """It names the zone, and the year unless it is this one."""
    day = "D j M" if moment.year == timezone.localtime().year else "D j M Y"
    return f"{date(moment, day)}, {moment:%H:%M %Z}"
