from typing import Any

from django import forms

from campaigns import limits


class SearchForm(forms.Form):
    q = forms.CharField(
        label="Search the log",
        required=False,
        max_length=limits.LABEL_LENGTH,
        widget=forms.SearchInput({"placeholder": "Words to find"}),
    )


class IdsField(forms.Field):
    widget = forms.MultipleHiddenInput
    most = 200

    def to_python(self, value: Any) -> list[Any]:
        if len(value or ()) > self.most:
            raise forms.ValidationError(f"Name at most {self.most} entries at a time.")
        return [forms.UUIDField().clean(each) for each in value or ()]


class ReadForm(forms.Form):
    seen = IdsField(required=False)  # The entries that have been on the screen.
    to = forms.UUIDField(required=False)  # The entry up to which all is read.
