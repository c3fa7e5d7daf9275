"""What the API reads and writes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import IO, Any

from rest_framework.exceptions import ParseError, ValidationError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

DEEPEST = 10
MOST_VALUES = 20_000
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
TOO_DEEP = f"A body is nested at most {DEEPEST} deep."


class BoundedJSONParser(JSONParser):
    """Refuses what is too big to check quickly, and text that PostgreSQL cannot hold."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise ParseError(TOO_DEEP) from None
        texts = _texts(data, ())
        for path, text in islice(texts, MOST_VALUES):
            if UNSTORABLE.search(text):
                problem = "Text cannot hold a null character or half of a surrogate pair."
                raise ValidationError({".".join(path): problem})
        if next(texts, None):
            raise ParseError(f"A body holds at most {MOST_VALUES:,} values.")
        return data


def _texts(value: object, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """For every value, where it is and its text. An object's text is its keys."""
    if len(path) > DEEPEST:
        raise ParseError(TOO_DEEP)
    yield path, "".join(value) if isinstance(value, str | dict) else ""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, (*path, str(key)))


class IgnoreAccept(DefaultContentNegotiation):
    """Each address has one format, so a client that asks for `text/csv` is never turned away."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
