from typing import cast
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns import limits
from campaigns.models import Member, Note
from wiki.access.showings import onlookers

EVERYONE = "everyone"


class ShowForm(forms.Form):
    to = forms.ChoiceField(
        label="Show it to",
        initial=EVERYONE,
        help_text="What everyone is shown also goes on the shared display.",
        error_messages={"required": "Choose whom to show it to."},
    )

    def __init__(self, viewer: Member, data: QueryDict | None) -> None:
        super().__init__(data, auto_id="show-%s")
        self.audience = cast(forms.ChoiceField, self.fields["to"])
        members = [(each.id, f"Only {each}") for each in onlookers(viewer)]
        self.audiences = [(EVERYONE, "Everyone"), *members]
        self.audience.choices = self.audiences

    def clean_to(self) -> UUID | None:
        return None if (to := self.cleaned_data["to"]) == EVERYONE else UUID(to)


class ShowPictureForm(ShowForm):
    caption = forms.CharField(required=False, max_length=limits.LABEL_LENGTH)


class ShowPageForm(ShowForm):
    def __init__(self, viewer: Member, data: QueryDict | None, page: Note) -> None:
        super().__init__(viewer, data)
        self.asks_to_open = page.is_restricted
        if self.asks_to_open:  # One hasty press must not give it to everyone.
            self.audience.choices = [("", "Choose…"), *self.audiences]
            self.audience.initial = ""
