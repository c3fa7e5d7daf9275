"""Checks on names and time zones, and keying an error by its field."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError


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


def tidy_name(name: str, field: str) -> str:
    """A name on one line, with single spaces."""
    name = " ".join(name.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValidationError({field: "A name cannot hold control characters."})
    return name


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})
