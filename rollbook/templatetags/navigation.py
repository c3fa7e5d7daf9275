from django import template
from django.template.context import RequestContext
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rollbook.templatetags.icons import icon

register = template.Library()


@register.simple_tag(takes_context=True)
def section_link(
    context: RequestContext, url_name: str, icon_name: str, label: str, css_class: str = ""
) -> SafeString:
    """A link to a section of the campaign, marked as current on every page under its address."""
    url = reverse(url_name, args=[context["campaign"].id])
    path = context.request.path
    is_current = path == url or (path.startswith(url) and url_name != "campaign_home")
    current = mark_safe(' aria-current="page"') if is_current else ""
    return format_html(
        '<a href="{}" class="{}"{}>{}{}</a>', url, css_class, current, icon(icon_name), label
    )
