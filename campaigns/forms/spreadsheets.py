from django import forms
from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError

from campaigns.spreadsheets.encodings import CODE_PAGES, WESTERN
from campaigns.spreadsheets.files import MOST_MEGABYTES, MOST_ROWS, Fit, Line, read_lines

SALT = "spreadsheet preview"


class SpreadsheetForm(forms.Form):
    """Takes a file, and then its rows again from the preview, so that nothing waits on a server."""

    file = forms.FileField(
        label="Spreadsheet",
        required=False,
        help_text=f"CSV or XLSX, of up to {MOST_MEGABYTES} MB and {MOST_ROWS:,} rows.",
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx", "required": True}),
    )
    code_page = forms.ChoiceField(
        label="Alphabet",
        required=False,
        choices=list(CODE_PAGES.items()),
        help_text="It matters only for a CSV that Windows saved without UTF-8.",
    )
    previewed = forms.CharField(required=False)
    as_new = forms.BooleanField(required=False)

    @property
    def is_confirmed(self) -> bool:
        return not self.cleaned_data["file"]

    @property
    def updates(self) -> bool:
        return not self.cleaned_data["as_new"]

    def lines(self, fit: Fit) -> list[Line]:
        if file := self.cleaned_data["file"]:
            return read_lines(file, fit, self.cleaned_data["code_page"] or WESTERN)
        try:
            lines = signing.loads(self.cleaned_data["previewed"], salt=SALT)
        except signing.BadSignature:
            raise ValidationError("Choose a file.") from None
        return [(number, cells) for number, cells in lines]


def signed_lines(lines: list[Line]) -> str:
    """The value of `previewed`."""
    text = signing.dumps(lines, salt=SALT, compress=True)
    if len(text) > 0.99 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise ValidationError("This holds too much text to import at once. Split it in two.")
    return text
