import json

from django import forms
from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError

from campaigns.spreadsheets.allowances import Allowances
from campaigns.spreadsheets.encodings import CODE_PAGES, WESTERN
from campaigns.spreadsheets.files import MOST_MEGABYTES, read_grid
from campaigns.spreadsheets.grids import MOST_ROWS, Fit, Grid, Merge, lines_of

SALT = "spreadsheet lines"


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

    @property
    def was_previewed(self) -> bool:
        return not self.cleaned_data["file"]

    def grid(self, fit: Fit) -> Grid:
        if file := self.cleaned_data["file"]:
            return read_grid(file, fit, self.cleaned_data["code_page"] or WESTERN)
        try:
            return unsigned_grid(self.cleaned_data["previewed"])
        except signing.BadSignature:
            raise ValidationError("Choose a file.") from None


def signed_grid(grid: Grid) -> str:
    """The value of `previewed`. Each line is JSON of its own, to be unpacked one at a time."""
    lines = [json.dumps(line, separators=(",", ":")) for line in grid.lines]
    parts = [lines, grid.may_split_cells, grid.merges, grid.unread_worksheets]
    text = signing.dumps(parts, salt=SALT, compress=True)
    if len(text) > 0.95 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise ValidationError("This holds too much text to import at once. Split it in two.")
    return text


def unsigned_grid(previewed: str) -> Grid:
    lines, may_split_cells, merges, unread_worksheets = signing.loads(previewed, salt=SALT)
    read = list(lines_of(map(json.loads, lines), Allowances()))
    return Grid(read, may_split_cells, [Merge(*each) for each in merges], unread_worksheets)
