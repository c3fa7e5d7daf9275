import json
from typing import Any

from django import forms


class ShownField(forms.JSONField):
    """What a form first showed, carried in the page. Anything may come back in its place."""

    widget = forms.HiddenInput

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
