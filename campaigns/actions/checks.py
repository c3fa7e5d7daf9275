"""Checks that the actions on characters, lists and saved tests share."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from campaigns import limits


@contextmanager
def errors_under(field: str) -> Iterator[None]:
    """Key an error by `field`, or by `field.part` if it already names its parts."""
    try:
        yield
    except ValidationError as error:
        if hasattr(error, "error_dict"):
            parts = {f"{field}.{part}": errors for part, errors in error.message_dict.items()}
            raise ValidationError(parts) from error
        raise ValidationError({field: error}) from error


def clean_text(field: str, text: str, longest: int) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > longest:
        raise ValidationError({field: f"At most {longest:,} characters; this has {len(text):,}."})
    if "\0" in text:
        raise ValidationError({field: "Null characters are not allowed."})
    return text


def clean_name(name: str, field: str = "name") -> str:
    name = clean_text(field, " ".join(name.split()), limits.NAME_LENGTH)
    if not name:
        raise ValidationError({field: "Enter a name."})
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise ValidationError({field: "A name cannot hold control characters."})
    return name


def clean_number(field: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is int and lowest <= value <= highest:
        return value
    raise ValidationError({field: f"Must be a whole number from {lowest:,} to {highest:,}."})
