import json
from typing import Any

from django import forms
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString


class ShownInput(forms.HiddenInput):
    """Brings along the script that keeps it true after Back, so that no page can forget it."""

    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        html = '{}<script type="module" src="{}"></script>'
        return format_html(html, super().render(*args, **kwargs), static("js/edits.js"))


class ShownField(forms.JSONField):
    """What a form first showed, carried in the page. Anything may come back in its place."""

    widget = ShownInput

    def __init__(self, *, required: bool = True) -> None:
        super().__init__(required=required, decoder=_Decoder)


class _Decoder(json.JSONDecoder):
    """Django expects one kind of error, but a very long number or deep nesting raises others."""

    def decode(self, s: str, _w: object = None) -> Any:
        try:
            value = super().decode(s)
            json.dumps(value, ensure_ascii=False).encode()  # No page can hold half a surrogate.
        except (ValueError, RecursionError) as error:
            raise json.JSONDecodeError("Unreadable", s, 0) from error
        return value
