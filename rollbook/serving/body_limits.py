"""Django copies a whole request to disk before it looks at it, so its size is checked first."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from asgiref.sync import sync_to_async
from django import db
from django.conf import settings
from django.http import parse_cookie
from django.urls import Resolver404, resolve

from accounts.access import is_signed_in
from bridges.logs.reading import LOG_MEGABYTES
from campaigns.access.tokens import token_for
from campaigns.actions import portraits
from campaigns.spreadsheets import files as spreadsheets
from rollbook.archive.format import MOST_GIGABYTES
from rollbook.cookies import session_key_in
from rollbook.middleware import REFUSAL
from rollbook.views.errors import Problem
from rolls.live.asgi import Application, Receive, Send
from wiki.vault import unpacking as vaults

MEGABYTE = 2**20


@dataclass(frozen=True)
class Limit:
    size: int
    message: str


def _upload(what: str, megabytes: int) -> Limit:
    """With room for the rest of the form. The view holds the file itself to the exact size."""
    size = f"{megabytes // 1024} GB" if megabytes >= 1024 else f"{megabytes} MB"
    message = f"{what} is at most {size}. Go back and choose a smaller file."
    return Limit(max((megabytes + 1) * MEGABYTE, USUAL.size), message)


USUAL = Limit(
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
    f"A request holds at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE} MB.",
)
PORTRAIT = _upload("A portrait", portraits.MOST_MEGABYTES)
PICTURE = _upload("A picture", portraits.MOST_MEGABYTES)
SPREADSHEET = _upload("A spreadsheet", spreadsheets.MOST_MEGABYTES)
ARCHIVE = _upload("A campaign archive", MOST_GIGABYTES * 1024)
STRANGERS_ARCHIVE = Limit(
    USUAL.size, "Sign in before you import a campaign. A program sends its token."
)
VAULT = _upload("A vault’s zip", vaults.MOST_GIGABYTES * 1024)
LOG = _upload("A log", LOG_MEGABYTES)
# The other limits are small enough that a stranger cannot fill a disk with them.
FOR_STRANGERS = {
    ARCHIVE: STRANGERS_ARCHIVE,
    VAULT: Limit(USUAL.size, "Sign in, or send a token, before you import a vault."),
    LOG: Limit(USUAL.size, "Sign in, or send a token, before you import a log."),
}
BY_ROUTE = {
    "portrait_edit": PORTRAIT,
    "api:portrait": PORTRAIT,
    "picture_add": PICTURE,
    "api:pictures": PICTURE,
    "characters_import": SPREADSHEET,
    "saved_tests_import": SPREADSHEET,
    "api:characters_upload": SPREADSHEET,
    "api:saved_tests_upload": SPREADSHEET,
    "campaign_import": ARCHIVE,
    "api:archive_import": ARCHIVE,
    "vault_import": VAULT,
    "api:vault_import": VAULT,
    "imported_logs": LOG,
    "api:log_uploads": LOG,
}


def with_body_limits(django: Application) -> Application:
    """Django gets an oversized request without its body, and a middleware answers it with 413."""

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await django(scope, receive, send)
        declared, received = int(dict(scope["headers"]).get(b"content-length", 0)), 0
        limit: Limit | None = None
        rest: Receive | None = None

        async def refusal_of(size: int) -> str | None:
            nonlocal limit
            if size <= USUAL.size:
                return None
            limit = limit or await _limit_of(scope)
            return limit.message if size > limit.size else None

        async def receive_within_limit() -> Mapping[str, Any]:
            nonlocal received, rest
            if rest:
                return await rest()
            if not (refusal := await refusal_of(declared)):
                message = await receive()
                received += len(message.get("body", b""))  # A chunked body declares no length.
                if not (refusal := await refusal_of(received)):
                    if received and not (declared or message.get("more_body")):
                        _declare_length(scope, received)
                    return message
            rest = without_body(receive)
            scope[REFUSAL] = Problem(413, "too_large", "Too heavy to carry", refusal)
            return await rest()

        return await django(scope, receive_within_limit, send)

    return application


def _declare_length(scope: dict[str, Any], size: int) -> None:
    """Django and DRF take a body of no declared length for an empty one, and say nothing."""
    others = [(name, value) for name, value in scope["headers"] if name != b"content-length"]
    scope["headers"] = [*others, (b"content-length", b"%d" % size)]


def without_body(receive: Receive) -> Receive:
    """End the body at once. Django then only listens for the sender to leave."""
    is_ended = False

    async def receive_nothing() -> Mapping[str, Any]:
        nonlocal is_ended
        if not is_ended:
            is_ended = True
            return {"type": "http.request"}
        while (message := await receive())["type"] == "http.request":
            pass
        return message

    return receive_nothing


async def _limit_of(scope: Mapping[str, Any]) -> Limit:
    limit = USUAL
    with suppress(Resolver404):
        limit = BY_ROUTE.get(resolve(scope["path"]).view_name, USUAL)
    if limit in FOR_STRANGERS and not await _sender_is_signed_in(scope):
        return FOR_STRANGERS[limit]
    return limit


@sync_to_async(thread_sensitive=False)
def _sender_is_signed_in(scope: Mapping[str, Any]) -> bool:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    cookies = parse_cookie(headers.get(b"cookie", ""))
    try:
        if (token := headers.get(b"authorization", "").split()) and token_for(token[-1]):
            return True
        return is_signed_in(session_key_in(cookies, headers.get(b"host", "")))
    except db.Error:
        return False  # The request goes on to meet the same outage, and its 503.
    finally:
        db.connection.close()  # Back to the pool.
