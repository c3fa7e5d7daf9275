from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.safestring import SafeString


class QuickTextInput(forms.TextInput):
    """Django renders three templates for each, and the table has a dozen or, for a party, more."""

    def render(
        self, name: str, value: object, attrs: Mapping[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        given = {"type": self.input_type, "name": name, "value": self.format_value(value)}
        return SafeString(f"<input{flatatt({**given, **self.attrs, **(attrs or {})})}>")


class QuickSelect(forms.Select):
    """Django renders two templates for each option, which is slow on a page full of selects."""

    option_attrs: Mapping[str, Mapping[str, str]] = {}  # By value.

    def render(
        self, name: str, value: object, attrs: Mapping[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        attributes = flatatt({**self.attrs, **(attrs or {}), "name": name})
        options = _options(self.choices, "" if value is None else str(value), self.option_attrs)
        return SafeString(f"<select{attributes}>{options}</select>")


class QuickChips(forms.RadioSelect):
    """A row of radio buttons, likewise without three templates for each."""

    def render(
        self, name: str, value: object, attrs: Mapping[str, Any] | None = None, renderer: Any = None
    ) -> SafeString:
        given, chosen = {**self.attrs, **(attrs or {}), "name": name}, self.format_value(value)
        stem, chips = escape(given.pop("id", "")), []
        shared = flatatt(given)
        for index, (key, label) in enumerate(self.choices):
            own = f' value="{escape(str(key))}"' + (f' id="{stem}_{index}"' if stem else "")
            own += " checked" if str(key) in chosen else ""
            chips.append(
                f'<div><label><input type="radio"{shared}{own}> {escape(str(label))}</label></div>'
            )
        return SafeString(f'<div class="chips">{"".join(chips)}</div>')


def _options(
    choices: Iterable[tuple[object, Any]], chosen: str, attrs: Mapping[str, Mapping[str, str]]
) -> str:
    parts = []
    for key, label in choices:
        text = escape(str(key))
        if isinstance(label, list):
            parts.append(f'<optgroup label="{text}">{_options(label, chosen, attrs)}</optgroup>')
        else:
            selected = " selected" if str(key) == chosen else ""
            more = flatatt(dict(attrs[text])) if text in attrs else ""
            parts.append(f'<option value="{text}"{more}{selected}>{escape(str(label))}</option>')
    return "".join(parts)
