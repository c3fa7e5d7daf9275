from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from engine.rulebooks import RulebookError, decode, limits
from engine.rulebooks.source import LARGEST_FILE, TOO_LARGE


class RulebookFileField(forms.FileField):
    """Cleans to the file's text, or to None without a file. The actions read it as a rulebook."""

    def __init__(self, **options: Any) -> None:
        usual: dict[str, Any] = {
            "label": "Rulebook file",
            "help_text": f"A TOML file of up to {limits.FILE_SIZE // 1024} KB.",
            "widget": forms.FileInput(attrs={"accept": ".toml,.txt"}),
        }
        super().__init__(**usual | options)

    def clean(self, data: Any, initial: Any = None) -> str | None:
        if not (file := super().clean(data, initial)):
            return None
        try:
            text = decode(file.read(LARGEST_FILE + 1))
        except RulebookError as error:
            raise ValidationError(TOO_LARGE if file.size > LARGEST_FILE else str(error)) from error
        if len(text.encode()) > limits.FILE_SIZE:
            raise ValidationError(TOO_LARGE)
        if "\0" in text:  # No page could show it for mending.
            raise ValidationError("This is not plain text in UTF-8. Save it again as that.")
        return text
