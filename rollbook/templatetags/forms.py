import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def form_keys(context: template.Context) -> SafeString:
    """What every form that posts carries: the CSRF token, and a one-time key of its own."""
    token, key = CsrfTokenNode().render(context), secrets.token_hex(16)
    return format_html('{}<input type="hidden" name="once" value="{}">', token, key)
