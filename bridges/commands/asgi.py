"""Gets Discord its first answer within the three seconds that it waits, however busy the site is.

The view takes its turn, and waits for a campaign's lock, as any other does. This stands outside
the queues and needs no thread or connection. If the view is late, it defers, and delivers the
view's answer afterwards.
"""

import asyncio
import json
import logging
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import JsonResponse
from django.urls import reverse
from django.utils.datastructures import CaseInsensitiveMapping

from accounts.queues import Place
from accounts.turns import PLACE
from bridges.commands.deferred import deliver_late
from bridges.commands.interactions import Interaction, Kind
from bridges.commands.receiving import LARGEST_BODY, RefusedError, received
from bridges.commands.replies import DEFERRAL, PONG, Json, Reply, suggestions_json
from bridges.commands.views import REPEAT
from rolls.live.asgi import Application, Receive, Send

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # The other half is for the network, and for a crowded event loop.
FAILED = Reply(
    "Rollbook could not answer just now. If this was a roll, check the table before you try again."
)
NO_LATER_ANSWER = Reply("Rollbook is busy. If this was a roll, look for it on the table.")


def with_discord_deadline(django: Application) -> Application:
    route = "POST", reverse("discord_interactions")

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if (scope.get("method"), scope.get("path")) != route:
            return await django(scope, receive, send)
        deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        headers, body = _headers_of(scope), await _body_of(receive)
        site_url = settings.ROLLBOOK_URL or f"{scope['scheme']}://{headers.get('Host')}"
        try:
            interaction = received(headers, body, site_url)
        except RefusedError as error:
            return await _respond(send, error.response)
        if interaction.kind is Kind.PING:
            return await _respond(send, JsonResponse(PONG))
        return await _answer_by(deadline, Visit(django, scope, body, interaction), send)

    return application


class Visit:
    """The request's way through Django, which goes on after Discord has had its first answer."""

    def __init__(
        self, django: Application, scope: dict[str, Any], body: bytes, interaction: Interaction
    ) -> None:
        self.interaction = interaction
        self.is_repeat = False
        self._unread: bytes | None = body
        self._sent: list[Mapping[str, Any]] = []
        self._abandoned = asyncio.Event()
        # Everyone's commands come from Discord's few addresses, which would make them one sender.
        server = interaction.server_number or interaction.channel_number
        place = Place(("discord", interaction.user_number), ("discord", server))
        uncompressed = [header for header in scope["headers"] if header[0] != b"accept-encoding"]
        inner = scope | {"headers": uncompressed, PLACE: place}
        self.answer = asyncio.create_task(self._answer(django, inner))

    def abandon(self) -> None:
        """As when a browser leaves: if the view has not begun, it never does."""
        self._abandoned.set()

    async def _answer(self, django: Application, scope: dict[str, Any]) -> Json:
        await django(scope, self._receive, self._send)
        if self._abandoned.is_set():
            return {}
        start, *parts = self._sent
        if start["status"] == 200:
            self.is_repeat = REPEAT in _headers_of(start)
            return dict(json.loads(b"".join(part.get("body", b"") for part in parts)))
        if start["status"] < 500:  # Django has logged any other.
            logger.warning(
                "A Discord command got a %s. Check ROLLBOOK_URL, and what the proxy forwards.",
                start["status"],
            )
        is_typing = self.interaction.kind is Kind.SUGGESTION
        return suggestions_json([]) if is_typing else FAILED.as_json()

    async def _receive(self) -> Mapping[str, Any]:
        if self._unread is not None:
            body, self._unread = self._unread, None
            return {"type": "http.request", "body": body}
        await self._abandoned.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message: Mapping[str, Any]) -> None:
        self._sent.append(message)


async def _answer_by(deadline: float, visit: Visit, send: Send) -> None:
    await asyncio.wait([visit.answer], timeout=deadline - asyncio.get_running_loop().time())
    if visit.answer.done():
        await _respond(send, JsonResponse(visit.answer.result()))
    elif visit.interaction.kind is Kind.SUGGESTION:  # These cannot be deferred.
        visit.abandon()
        await _respond(send, JsonResponse(suggestions_json([])))
        await visit.answer
    elif not settings.ROLLBOOK_DISCORD_API:
        await _respond(send, JsonResponse(NO_LATER_ANSWER.as_json()))
        await visit.answer
    else:
        await _respond(send, JsonResponse(DEFERRAL))
        answer = await visit.answer
        # The message that a repeat would edit may be the first's, which the whole channel reads.
        if not visit.is_repeat:
            await deliver_late(visit.interaction, answer)


def _headers_of(message: Mapping[str, Any]) -> Mapping[str, str]:
    return CaseInsensitiveMapping(
        {name.decode("latin-1"): value.decode("latin-1") for name, value in message["headers"]}
    )


async def _body_of(receive: Receive) -> bytes:
    """All of it, or enough to show that it is too large."""
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > LARGEST_BODY or not message.get("more_body"):
            return bytes(body)


async def _respond(send: Send, response: JsonResponse) -> None:
    body = response.content
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": body})
