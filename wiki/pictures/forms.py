from django import forms

from campaigns import limits
from campaigns.pictures.terms import ACCEPT, MOST_MEGABYTES


class PictureForm(forms.Form):
    picture = forms.FileField(
        help_text=f"A photo, a drawing or a map of up to {MOST_MEGABYTES} MB.",
        widget=forms.FileInput(attrs={"accept": ACCEPT}),
    )
    caption = forms.CharField(
        required=False,
        max_length=limits.LABEL_LENGTH,
        help_text="A few words for those who cannot see it.",
    )
