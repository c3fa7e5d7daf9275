from copy import copy
from typing import Any

from django import forms
from django.forms.utils import ErrorDict
from django.http import QueryDict
from django.utils.safestring import SafeString

from campaigns import limits
from campaigns.forms.edits import UNKNOWN, EditForm
from campaigns.models import Member, Note, Role
from campaigns.notes.checking import checked_body, require_no_stray_mark
from campaigns.rendering import preview_html

PREVIEW, AS_A_PLAYER = "preview", "player"


class NoteForm(EditForm):
    """Sent with `preview`, it is not valid and has no errors: it comes back just as it was sent."""

    blanks_missing_fields = True

    body = forms.CharField(
        label="Text",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 16, "aria-autocomplete": "list"}),
        help_text="Markdown: # heading, **bold**, *italic*, - list, > quote. [[Old Mill]] links to "
        "a page, a character or a session. Paste the link to a roll to show its card.",
    )
    # For a program that posts without `shown`.
    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0, required=False)

    def __init__(self, data: QueryDict | None, note: Note, viewer: Member) -> None:
        self.note, self.viewer = note, viewer
        self.is_previewed = data is not None and PREVIEW in data
        super().__init__(data, self.current())
        self.refreshed = set() if self.is_previewed else {"shown", "revision"}

    def current(self) -> dict[str, object]:
        note, viewer = self.note, self.viewer
        return {"body": note.text_for(viewer), "revision": note.revision_for(viewer)}

    def assumed_shown(self, stored: dict[str, str]) -> dict[str, str]:
        is_latest = (self.cleaned_data.get("revision") or 0) == self.initial["revision"]
        return stored if is_latest else dict.fromkeys(stored, UNKNOWN)

    def clean_body(self) -> str:
        body: str = self.cleaned_data["body"]
        if self.viewer.is_gm and self.may_reach_players:
            require_no_stray_mark(self.note, body)
        return body

    def is_valid(self) -> bool:
        return not self.is_previewed and super().is_valid()

    def full_clean(self) -> None:
        if self.is_previewed:
            self._errors = ErrorDict(renderer=self.renderer)
        else:
            super().full_clean()

    def preview(self) -> "PreviewForm | None":
        return PreviewForm(self.data, self.note, self.viewer) if self.is_previewed else None

    @property
    def may_reach_players(self) -> bool:
        return self.note.slug == "page" or not self.note.is_secret


class PreviewForm(forms.Form):
    """A text that is not saved. It is refused for whatever would keep it from being stored."""

    body = forms.CharField(required=False, strip=False)

    def __init__(self, data: Any, note: Note, viewer: Member) -> None:
        super().__init__(data)
        self.note, self.viewer = note, viewer
        self.is_a_players = viewer.is_gm and data.get(PREVIEW) == AS_A_PLAYER

    def clean(self) -> None:
        if "body" in self.cleaned_data:
            checked_body(self.viewer, self.note, self.cleaned_data["body"])

    def html(self) -> SafeString:
        """Slow work, for a template to ask for once the view's transaction has ended."""
        reader = copy(self.viewer)
        if self.is_a_players:
            # Still themselves, and so shown the pictures that they have just added.
            reader.role = Role.PLAYER
        return preview_html(
            reader,
            self.cleaned_data["body"],
            top_heading=2,
            note=self.note if self.note.revision else None,
        )


class PreviewedNoteForm(forms.Form):
    note = forms.UUIDField()


class NewPageForm(forms.Form):
    """What a link to a new page says of it."""

    title = forms.CharField(required=False)
    kind = forms.CharField(required=False)
    tag = forms.CharField(required=False)
    for_gms = forms.ChoiceField(required=False, choices=[("on", "For GMs only")])

    def values(self) -> dict[str, str]:
        """By the names of the editor's fields."""
        given = self.cleaned_data if self.is_valid() else {}
        renamed = {"kind": "category", "tag": "tags"}
        return {renamed.get(name, name): value for name, value in given.items() if value}


class VersionForm(forms.Form):
    version = forms.UUIDField(error_messages={"invalid": "Choose one of the note’s versions."})
    revision = forms.IntegerField(min_value=0, required=False)


class NoteSearchForm(forms.Form):
    q = forms.CharField(
        label="Search pages, recaps and backgrounds",
        required=False,
        max_length=limits.LABEL_LENGTH,
        widget=forms.SearchInput,
    )
    kind = forms.CharField(required=False, max_length=limits.TAG_LENGTH, widget=forms.HiddenInput)
    tag = forms.CharField(required=False, max_length=limits.TAG_LENGTH, widget=forms.HiddenInput)
