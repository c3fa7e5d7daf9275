from collections.abc import Sequence
from hashlib import blake2b
from heapq import nlargest
from operator import attrgetter
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns.access.browsing import Label
from campaigns.access.members import current_members
from campaigns.models import Member, Role
from campaigns.spreadsheets.encodings import CODE_PAGES
from wiki.vault.unpacking import MOST_GIGABYTES

MOST_CHOICES = 200


class VaultForm(forms.Form):
    file = forms.FileField(
        label="Zip of the vault",
        help_text=f"Of up to {MOST_GIGABYTES} GB.",
        widget=forms.FileInput(attrs={"accept": ".zip,application/zip"}),
    )
    code_page = forms.ChoiceField(
        label="Alphabet",
        required=False,
        choices=list(CODE_PAGES.items()),
        help_text="It matters only for names and notes that Windows saved without Unicode.",
    )


class ConfirmationForm(forms.Form):
    upload = forms.UUIDField(widget=forms.HiddenInput)
    copies = forms.BooleanField(required=False)


class NarrowingForm(forms.Form):
    kind = forms.CharField(required=False, widget=forms.Select)
    tag = forms.CharField(required=False, widget=forms.Select)
    # An import's pages are all saved at one moment.
    saved_at = forms.DateTimeField(required=False, widget=forms.HiddenInput)

    def offer(self, **labels: Sequence[Label]) -> None:
        for name, found in labels.items():
            commonest = set(map(str, nlargest(MOST_CHOICES, found, key=attrgetter("count"))))
            shown = [(str(x), f"{x} ({x.count:,})") for x in found if str(x) in commonest]
            # What narrows the list is always shown, even when no page has it any more.
            if (asked := self.cleaned_data.get(name)) and asked not in commonest:
                shown.append((asked, asked))
            self.fields[name].widget.choices = [("", "Any"), *shown]


class Ids(forms.Field):
    """Ticked boxes, whose choices may have changed since they were drawn."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[UUID]:
        return [forms.UUIDField().clean(each) for each in value or ()]


class OpeningForm(forms.Form):
    """`listed` are the ids of all the pages that the list now has, on whichever of its pages."""

    pages = Ids(required=False)
    # Its value says which pages were meant, so that none that has joined the list since is opened.
    every = forms.CharField(required=False)
    readers = forms.ModelMultipleChoiceField(
        Member.objects.none(),
        label="Only for",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="With nobody ticked, they are for everyone.",
    )

    def __init__(self, data: QueryDict | None, viewer: Member, listed: Sequence[UUID]) -> None:
        super().__init__(data)
        self.listed = listed
        self.fingerprint = blake2b(b"".join(each.bytes for each in sorted(listed))).hexdigest()[:32]
        readers = self.fields["readers"]
        assert isinstance(readers, forms.ModelMultipleChoiceField)
        readers.queryset = current_members(viewer).exclude(role=Role.GM)

    def clean(self) -> None:
        if every := self.cleaned_data.get("every"):
            if every != self.fingerprint:
                raise forms.ValidationError("This list has changed. Look through it again.")
            self.cleaned_data["pages"] = self.listed
        if not self.cleaned_data.get("pages"):
            raise forms.ValidationError("Tick the pages to open.")
