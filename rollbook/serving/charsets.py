"""Django decodes a request with any codec that it names, before any middleware runs.

UTF-7 can spell half of a surrogate pair, which PostgreSQL cannot hold, and some make no text.
"""

from dataclasses import replace
from typing import Any

from django.utils.http import parse_header_parameters

from rollbook.middleware import REFUSAL
from rollbook.views.errors import BAD_REQUEST
from rolls.live.asgi import Application, Receive, Send

CHARSETS = ("utf-8", "utf8", "us-ascii", "iso-8859-1")


def with_plain_charsets(django: Application) -> Application:
    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        headers = scope.get("headers", [])
        if not _is_plain(b",".join(value for name, value in headers if name == b"content-type")):
            scope["headers"] = [(name, value) for name, value in headers if name != b"content-type"]
            scope[REFUSAL] = replace(BAD_REQUEST, message="Send text as UTF-8.")
        await django(scope, receive, send)

    return application


def _is_plain(content_type: bytes) -> bool:
    try:
        _, parameters = parse_header_parameters(content_type.decode("latin-1"))
    except (LookupError, ValueError):  # A parameter can name a codec of its own.
        return False
    return parameters.get("charset", "utf-8").lower() in CHARSETS
