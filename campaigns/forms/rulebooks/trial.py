import secrets

from django import forms
from django.http import QueryDict

from campaigns.forms.fields import SignedIntegerField
from campaigns.rulebooks.preview import Preview
from engine.rulebooks import Rulebook, limits

SEEDS = 2**32


class TrialForm(forms.Form):
    """It shares the editor's `<form>`, and a slip in it never stops a save."""

    prefix = "trial"

    rating = SignedIntegerField(
        label="Trial rating",
        required=False,
        min_value=-limits.NUMBER_SIZE,
        max_value=limits.NUMBER_SIZE,
    )
    seed = SignedIntegerField(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["rating"].widget.attrs["placeholder"] = "Middle"
        self.is_valid()
        kept = None if data.get("preview") == "again" else self.cleaned_data.get("seed")
        self.seed_used = secrets.randbelow(SEEDS) if kept is None else kept

    def preview(self, book: Rulebook, saved: Rulebook) -> Preview:
        return Preview(book, saved, self.cleaned_data.get("rating"), self.seed_used)
