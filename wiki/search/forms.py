from django import forms

from campaigns import limits


class SearchForm(forms.Form):
    q = forms.CharField(
        label="Search the campaign",
        required=False,
        max_length=limits.LABEL_LENGTH,
        widget=forms.SearchInput({"id": "campaign-search"}),
    )
