from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.files import File
from django.utils.text import normalize_newlines

from campaigns.spreadsheets.encodings import decoded

KILOBYTES = 64
TOO_LARGE = f"A rulebook is at most {KILOBYTES} KB."


class RulebookFileField(forms.FileField):
    """Cleans to the file's text, or to None without a file. The actions read it as a rulebook."""

    def __init__(self, **options: Any) -> None:
        usual = {
            "label": "Rulebook file",
            "help_text": f"A TOML file of up to {KILOBYTES} KB.",
            "widget": forms.FileInput(attrs={"accept": ".toml,.txt"}),
        }
        super().__init__(**usual | options)

    def clean(self, data: Any, initial: Any = None) -> str | None:
        file: File[bytes] | None = super().clean(data, initial)
        if not file:
            return None
        # The limit is on the text, which Windows may have saved at up to four bytes a character.
        if file.size > 4 * KILOBYTES * 1024:
            raise ValidationError(TOO_LARGE)
        text = decoded(file.read())
        if text is None or "\0" in text:
            raise ValidationError("This is not plain text in Unicode. Save it as UTF-8 text.")
        text = normalize_newlines(text)
        if len(text.encode()) > KILOBYTES * 1024:
            raise ValidationError(TOO_LARGE)
        return text
