"""The form behind every page that changes something stored.

It carries a fingerprint of each value that it showed. So a save can tell what this person changed
from what others have changed since, however old the page is.
"""

from collections.abc import Mapping
from datetime import datetime
from hashlib import blake2b
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.http import QueryDict
from django.utils import formats, timezone
from django.utils.choices import flatten_choices
from django.utils.html import format_html
from django.utils.text import normalize_newlines

from campaigns.forms.shown import ShownField

# In place of a fingerprint: the page showed an earlier value, and nobody knows which.
UNKNOWN = "?"


class EditedField(forms.BoundField):
    form: "EditForm"

    def value(self) -> Any:
        """A refused form comes back with what was typed, and the rest as it now stands."""
        if self.name in self.form.refreshed:
            return self.field.prepare_value(self.initial)
        return super().value()

    def build_widget_attrs(
        self, attrs: dict[str, str | bool], widget: forms.Widget | None = None
    ) -> dict[str, str | bool]:
        # After Back, a browser would put old text beside new fingerprints. `edits.js` brings
        # back both. Where no text is stored it can replace none, so the browser may.
        is_unwritten = isinstance(self.field.widget, forms.Textarea) and not self.initial
        attrs = super().build_widget_attrs(attrs, widget)
        return attrs if is_unwritten else attrs | {"autocomplete": "off"}


class EditForm(forms.Form):
    """`current` is what is stored, by field name. Once it is valid, save `changes` and no more."""

    bound_field_class = EditedField
    shown = ShownField(required=False)

    # Each field that says who may see the rest, with its most secret value.
    secret_settings: ClassVar[Mapping[str, object]] = {}
    # A program may post without `shown`. Does a field that it leaves out become blank?
    blanks_missing_fields: ClassVar[bool] = False

    def __init__(
        self,
        data: QueryDict | None = None,
        current: Mapping[str, object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(data, **{"initial": dict(current or {}), **options})
        self.changes: dict[str, Any] = {}
        self.clashes: list[str] = []
        self.kept_secret = False
        self.refreshed = {"shown"}
        # For each field that still holds what was typed, the fingerprint that it was typed over.
        self._typed_over: dict[str, object] = {}
        self.initial["shown"] = lambda: self._stored() | self._typed_over

    def suggest(self, name: str, value: object) -> None:
        """Open with this in a field as if it had been typed, so that saving it is a change."""
        self._typed_over[name] = self._stored()[name]
        self.initial[name] = value

    def assumed_shown(self, stored: dict[str, str]) -> dict[str, str]:
        """What a post without `shown` is taken to have started from."""
        return {
            n: mark for n, mark in stored.items() if n in self.data or self.blanks_missing_fields
        }

    def as_typed(self, name: str) -> object:
        """A valid field's value, in the shape that `current` has it."""
        return self.cleaned_data[name]

    def clean(self) -> None:
        stored, shown = self._stored(), self.cleaned_data.pop("shown", None)
        if isinstance(shown, dict):
            shown = {name: mark for name, mark in stored.items() if name in self.data} | shown
        else:
            shown = self.assumed_shown(stored)
        outdated = {name for name in stored if shown.get(name, stored[name]) != stored[name]}
        typed = {name: self.as_typed(name) for name in self.cleaned_data}
        for name in stored:
            if name not in typed:
                self._typed_over[name] = shown.get(name, stored[name])
            elif name not in shown or self._mark(name, typed[name]) in (shown[name], stored[name]):
                self.refreshed.add(name)
            elif name in outdated and name not in self.secret_settings:
                self._clash(name, self._both_versions(name))
            else:
                self.changes[name] = self.cleaned_data[name]
        self.keep_secrets(typed, is_outdated=bool(outdated))

    def keep_secrets(self, typed: Mapping[str, Any], *, is_outdated: bool) -> None:
        """Nothing is published by someone who has not seen it, or who wrote it as a secret."""
        for name in self.secret_settings.keys() & typed.keys():
            self._keep_secret(name, typed[name], is_outdated=is_outdated)

    def hold_secret(self, name: str) -> None:
        """Refuse a change that would publish what this person has not seen."""
        self.changes.pop(name, None)
        self.refreshed.add(name)
        self._clash(
            name,
            "This was changed after you opened it, so it stays secret. "
            "Read it as it now stands, then choose again.",
        )

    def _keep_secret(self, name: str, typed: object, *, is_outdated: bool) -> None:
        secret = self.secret_settings[name]
        if self[name].initial == secret:
            if name in self.changes and is_outdated:
                self.hold_secret(name)
        elif typed == secret and name not in self.changes and (self.changes or self.errors):
            self.changes[name], self.kept_secret = secret, True
            self.refreshed.discard(name)

    def _clash(self, name: str, problem: str) -> None:
        self.clashes.append(name)
        self.add_error(name, ValidationError(problem, code="clash"))

    def _both_versions(self, name: str) -> str:
        field, theirs = self.fields[name], self[name].initial
        advice = "Save again to put yours in its place."
        if not _as_text(theirs):
            return f"Someone has just cleared this. {advice}"
        if isinstance(field.widget, forms.Textarea):
            message = "Someone has just changed this to the text below. {} <pre>{}</pre>"
            return format_html(message, advice, theirs)
        return f"Someone has just changed this to “{_in_words(field, theirs)}”. {advice}"

    def _stored(self) -> dict[str, str]:
        # From the fields, so that a value this person may not see never reaches the page.
        return {
            name: self._mark(name, self.get_initial_for_field(field, name))
            for name, field in self.fields.items()
            if not field.widget.is_hidden
        }

    def _mark(self, name: str, value: object) -> str:
        text = _as_text(value)
        if getattr(self.fields[name], "strip", False):
            text = text.strip()
        return fingerprint(text)


def fingerprint(text: str) -> str:
    return blake2b(normalize_newlines(text).encode(errors="replace"), digest_size=8).hexdigest()


def _as_text(value: object) -> str:
    """The same for a stored value and for that value after its trip through a browser."""
    match value:
        case None | False | [] | ():
            return ""
        case Model():
            return str(value.pk)
        case datetime():
            return str(value.timestamp() // 60)
        case list() | tuple():
            return ", ".join(map(_as_text, value))
    return normalize_newlines(str(value))


def _in_words(field: forms.Field, value: object) -> str:
    match value:
        case True:
            return "yes"
        case Model():
            return str(value)
        case datetime():
            return formats.date_format(timezone.localtime(value), "j M Y, H:i")
    choices: list[tuple[object, object]] = getattr(field.widget, "choices", [])
    labels = {str(key): str(label) for key, label in flatten_choices(choices)}
    return labels.get(str(value), _as_text(value))
