from datetime import date, datetime

from django import template
from django.utils import timezone
from django.utils.dateformat import format as formatted
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.filter(expects_localtime=True)
def when(moment: date) -> SafeString:
    """A time on the viewer's clock, or a whole day."""
    exact = moment.isoformat("T", "minutes") if isinstance(moment, datetime) else moment.isoformat()
    return format_html('<time datetime="{}">{}</time>', exact, day_and_time(moment))


def day_and_time(moment: date) -> str:
    """In the active zone, which it names. It names the year unless it is this one."""
    if isinstance(moment, datetime):
        moment = timezone.localtime(moment)
    day = formatted(moment, "D j M" if moment.year == timezone.localtime().year else "D j M Y")
    return f"{day}, {moment:%H:%M %Z}" if isinstance(moment, datetime) else f"{day}, all day"
