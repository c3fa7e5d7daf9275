"""Checks that actions share. Each returns the value as it is to be stored."""

from django.core.exceptions import ValidationError

from accounts.validation import tidy_name
from campaigns import limits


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
    return tidy_name(name, field)


def clean_number(field: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is int and lowest <= value <= highest:
        return value
    raise ValidationError({field: f"Must be a whole number from {lowest:,} to {highest:,}."})
