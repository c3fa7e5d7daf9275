from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.forms.edits import UNKNOWN, EditForm
from campaigns.models import Member, Note


class NoteForm(EditForm):
    blanks_missing_fields = True

    body = forms.CharField(
        label="Text",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 16}),
        help_text="Markdown: # heading, **bold**, *italic*, - list, > quote. "
        "Paste the link to a roll to show its card.",
    )
    # For a program that posts without `shown`.
    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0, required=False)

    def __init__(self, data: QueryDict | None, note: Note, viewer: Member) -> None:
        current = {name: getattr(note, name) for name in ("title", "body", "for_gms")}
        super().__init__(data, current | {"revision": note.revision_for(viewer)})
        self.refreshed.add("revision")

    def assumed_shown(self, stored: dict[str, str]) -> dict[str, str]:
        is_latest = (self.cleaned_data.get("revision") or 0) == self.initial["revision"]
        return stored if is_latest else dict.fromkeys(stored, UNKNOWN)


class PageForm(NoteForm):
    title = forms.CharField(max_length=limits.NAME_LENGTH)

    field_order = ["title", "body"]


class GMPageForm(PageForm):
    secret_settings = {"for_gms": True}

    for_gms = forms.BooleanField(label="For GMs only", required=False)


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
