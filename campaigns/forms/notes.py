from django import forms

from campaigns import limits


class NoteForm(forms.Form):
    body = forms.CharField(
        label="Text",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 16}),
        help_text="Markdown: # heading, **bold**, *italic*, - list, > quote. "
        "Paste the link to a roll to show its card.",
    )
    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0)


class PageForm(NoteForm):
    title = forms.CharField(max_length=limits.NAME_LENGTH)

    field_order = ["title", "body"]


class GMPageForm(PageForm):
    for_gms = forms.BooleanField(label="For GMs only", required=False)


class NoteSearchForm(forms.Form):
    q = forms.CharField(
        label="Search pages, recaps and backgrounds",
        required=False,
        max_length=limits.LABEL_LENGTH,
        widget=forms.SearchInput,
    )
