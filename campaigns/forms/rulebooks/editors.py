"""The editor's two views of one draft: a form, and the text."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.text import capfirst

from accounts.form_handling import errors_by_field
from campaigns.forms.edits import EditForm, fingerprint
from campaigns.forms.rulebook_file import RulebookFileField
from campaigns.forms.rulebooks.settings import Settings
from campaigns.forms.shown import ShownField
from campaigns.models import RulebookVersion
from campaigns.rulebooks.document import rewritten_text
from campaigns.rulebooks.reading import MISTAKE, book_in, checked_rulebook, same_text
from engine.rulebooks import tidy

MOST_FIELDS = 1_500
IN_A_FORMULA = re.compile(r"In “.*?(?:”|its end): (?P<problem>.*?)(?:; write “.*)?\.")


@dataclass(frozen=True)
class Draft:
    text: str
    version: int  # The one that was in play when it was begun.


class Editor(forms.Form):
    url_name: ClassVar[str]
    use_required_attribute = False  # Or a browser would not let someone switch views.

    begun_at: int  # The version that was in play when the page's editing began.
    clashed = False  # Whether someone else's save has stopped this one.

    @classmethod
    def showing(cls, draft: Draft, current: RulebookVersion) -> Self:
        raise NotImplementedError

    def draft(self) -> Draft | None:
        """As it has been edited. None while a field cannot be read."""
        raise NotImplementedError

    def overrule(self, version: int) -> None:
        """They are about to be shown that version, so their next save may replace it."""
        raise NotImplementedError

    def place_of(self, error: ValidationError) -> str | None:
        """The field that an action's error stands by."""
        return None

    @contextmanager
    def refusals_shown(self, current: RulebookVersion) -> Iterator[None]:
        try:
            yield
        except ValidationError as refusal:
            for error in (each for errors in errors_by_field(refusal).values() for each in errors):
                if error.code == "stale":
                    self.clashed = True
                    self.overrule(current.number)
                elif place := self.place_of(error):
                    self.add_error(place, _without_formulas((error.params or {})["message"]))
                else:
                    self.add_error(None, error)

    @property
    def problems(self) -> list[tuple[forms.BoundField | None, ValidationError]]:
        """Each error but a clash, with its field if it has one."""
        return [
            (self[name] if name in self.fields else None, error)
            for name, errors in self.errors.as_data().items()
            for error in errors
            if error.code != "clash"
        ]

    def _resend(self, name: str, value: object) -> None:
        data = QueryDict(mutable=True)
        data.update(self.data)
        data[name] = str(value)
        self.data = data


class TextEditor(Editor):
    """The mark in `shown` is the text's version, so that `edits.js` keeps the two together."""

    url_name = "rulebook_text"

    # Neither checks anything: the rulebook's reader names a mistake better, with its line.
    text = forms.Field(
        required=False,
        widget=forms.Textarea(
            {"wrap": "off", "spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
        ),
    )
    shown = ShownField(required=False)

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.typed = tidy(data["text"])
        self.fields["text"].widget.attrs["rows"] = len(self.line_numbers) + 1
        shown = self.cleaned_data["shown"] if self.is_valid() else None
        self.begun_at = _version(shown.get("text") if isinstance(shown, dict) else None)

    @classmethod
    def showing(cls, draft: Draft, current: RulebookVersion) -> Self:
        return cls({"text": draft.text, "shown": json.dumps({"text": draft.version})})

    def draft(self) -> Draft:
        return Draft(self.typed, self.begun_at)

    def overrule(self, version: int) -> None:
        self._resend("shown", json.dumps({"text": version}))

    @property
    def line_numbers(self) -> range:
        return range(1, self.typed.count("\n") + 2)


class FormEditor(Editor, EditForm):
    """Its fields change the rulebook in play, each by itself, as on any page that edits something.

    Coming from the text with changes that are not saved, it carries that text and changes it.
    """

    url_name = "rulebook_edit"

    unsaved = forms.Field(required=False, widget=forms.HiddenInput)
    version = forms.Field(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, start: Draft, current: RulebookVersion) -> None:
        """A text with mistakes, or with too much in it, has no form: a `ValidationError`."""
        text, book = checked_rulebook(start.text)
        self.settings = Settings(text, book, current.campaign, book_in(current.text))
        if len(self.settings.by_name) > MOST_FIELDS:
            raise ValidationError("This rulebook has too many numbers for a form. Edit its text.")
        is_saved = same_text(text, current.text)
        self.start = Draft(text, current.number if is_saved else start.version)
        self.begun_at, self.edits = start.version, dict[str, object]()
        values = {name: setting.value for name, setting in self.settings.by_name.items()}
        super().__init__(data, values | {"unsaved": "" if is_saved else text})
        self.initial["version"] = start.version
        self.fields.update({name: each.field for name, each in self.settings.by_name.items()})

    @classmethod
    def showing(cls, draft: Draft, current: RulebookVersion) -> Self:
        return cls(None, draft, current)

    def clean(self) -> None:
        typed = dict(self.cleaned_data)
        super().clean()
        self.edits = {name: typed[name] for name in (*self.changes, *self.clashes)}
        if isinstance(shown := typed.get("shown"), dict):
            self._keep_orphans(shown)
        self.clashed = bool(self.errors) and all(
            error.code in ("clash", "orphan") for e in self.errors.as_data().values() for error in e
        )

    def _keep_orphans(self, shown: Mapping[str, object]) -> None:
        """Give back what was typed into fields that someone's change has since taken away."""
        for name in shown.keys() & self.data.keys() - self.fields.keys():
            if fingerprint(typed := self.data[name].strip()) != shown[name]:
                problem = f"“{typed}” was typed for something that has since been changed."
                self.add_error(None, ValidationError(problem, code="orphan"))

    def draft(self) -> Draft | None:
        if self.problems:
            return None
        text = rewritten_text(self.start.text, self.settings.values(self.edits))
        return Draft(text, self.start.version)

    def overrule(self, version: int) -> None:
        self._resend("version", version)

    def place_of(self, error: ValidationError) -> str | None:
        """A field at the mistake's place in the file, and rather one that has been changed."""
        path = (error.params or {})["path"] if error.code == MISTAKE else ()
        near = [
            name
            for name, setting in self.settings.by_name.items()
            if path and all(a == b for a, b in zip(path, setting.path, strict=False))
        ]
        return max(near, key=self.edits.__contains__, default=None)


class UploadForm(forms.Form):
    file = RulebookFileField()


def posted_editor(data: QueryDict, current: RulebookVersion) -> Editor:
    """Whichever of the two sent this."""
    if "text" in data:
        return TextEditor(data)
    start = Draft(str(data.get("unsaved") or current.text), _version(data.get("version")))
    try:
        return FormEditor(data, start, current)
    except ValidationError as error:
        editor = TextEditor.showing(start, current)
        with editor.refusals_shown(current):
            raise error
        return editor


def _without_formulas(mistake: str) -> str:
    """The form shows none, so it does not quote one or advise writing another."""
    found = IN_A_FORMULA.fullmatch(mistake)
    return f"{capfirst(found['problem'])}." if found else mistake


def _version(sent: object) -> int:
    """One that cannot be read is older than any, so that it replaces none unseen."""
    return int(str(sent)) if str(sent).isdecimal() and len(str(sent)) < 5 else 0
