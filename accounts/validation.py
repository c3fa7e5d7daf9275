"""Checks on what people call themselves, and where they live."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError


@contextmanager
def errors_under(field: str) -> Iterator[None]:
    """Key a validator's error by the field that it is about."""
    try:
        yield
    except ValidationError as error:
        raise ValidationError({field: error}) from None


def tidy_name(name: str, field: str) -> str:
    """A name on one line, with single spaces."""
    name = " ".join(name.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValidationError({field: "A name cannot hold control characters."})
    return name


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})
