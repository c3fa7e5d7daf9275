import json
from collections.abc import Mapping

from django import forms
from django.http import QueryDict

from campaigns.forms.shown import ShownField
from campaigns.systems.sheets import Value


class EditForm(forms.Form):
    """Remembers what it showed, so that saving it changes only what this person changed."""

    shown = ShownField(required=False)

    def __init__(self, data: QueryDict | None, current: Mapping[str, Value]) -> None:
        super().__init__(data, initial=dict(current))
        self.changes: dict[str, Value] = {}

    def add_fields(self, fields: Mapping[str, forms.Field]) -> None:
        self.fields.update(fields)
        # From the fields, so that a value this person may not see never reaches the page.
        self.current = {
            name: _as_text(self.initial.get(name)) for name in self.fields if name != "shown"
        }
        self.initial["shown"] = self.current

    def clean(self) -> None:
        shown = self.cleaned_data.pop("shown", None)
        if not isinstance(shown, dict):
            shown = {name: now for name, now in self.current.items() if name in self.data}
        for name, value in list(self.cleaned_data.items()):
            if _as_text(value) == shown.get(name, ""):
                continue
            self.changes[name] = value
            now = self.current[name]
            if now not in (shown.get(name, now), _as_text(value)):
                self._warn(name, now)
                shown[name] = now
                self.data = {**dict(self.data.items()), "shown": json.dumps(shown)}

    def _warn(self, name: str, now: str) -> None:
        problem = f"Someone has just changed this to “{now}”. Save again to put yours in its place."
        self.add_error(name, problem)


def _as_text(value: object) -> str:
    return "" if value is None or value is False else str(value).replace("\r\n", "\n")
