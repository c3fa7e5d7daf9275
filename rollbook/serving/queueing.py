"""A request runs only while it has a turn. It has none while its body arrives or its answer leaves.

Waiting here costs no thread and no connection, where Django would start one of each at once.
"""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings

from accounts.queues import REQUESTS, BusyError, Place
from accounts.turns import PLACE, current_place
from rollbook.middleware import REFUSAL
from rollbook.views.unavailable import BUSY
from rolls.live.asgi import Application, Receive, Send
from wiki.sharing import visitors

CAMPAIGN = re.compile(r"/(?:c|api/v1/campaigns)/([0-9a-f-]{36})/")


def with_queueing(django: Application) -> Application:
    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(settings.STATIC_URL):
            return await django(scope, receive, send)
        place = scope.get(PLACE) or _place_of(scope)

        async def receive_then_wait() -> Mapping[str, Any]:
            message = await receive()
            if message["type"] != "http.request" or message.get("more_body"):
                return message
            try:
                await place.take(REQUESTS)
            except BusyError:
                scope[REFUSAL] = BUSY
            return await _disconnection(receive) or message

        async def make_way_and_send(message: Mapping[str, Any]) -> None:
            if message["type"] == "http.response.start":
                await place.give_back(REQUESTS)
            await send(message)

        token = current_place.set(place)
        try:
            await django(scope, receive_then_wait, make_way_and_send)
        finally:  # Django returns only when the view has, even if the sender left long before.
            current_place.reset(token)
            await place.give_back(*place.turns)

    return application


def _place_of(scope: Mapping[str, Any]) -> Place:
    """Who the sender is would take a query to learn, so they are known by what they present."""
    headers = dict(scope["headers"])
    address, *_ = scope.get("client") or [None]
    if scope["path"].startswith(visitors.PREFIX):
        # All of them share one campaign's turns, and a made-up cookie earns no more.
        return Place((visitors.PREFIX, address), visitors.PREFIX)
    campaign = CAMPAIGN.match(scope["path"])
    sender = headers.get(b"authorization") or headers.get(b"cookie") or address
    return Place(sender, campaign and campaign[1])


async def _disconnection(receive: Receive) -> Mapping[str, Any] | None:
    """The news that the sender has left, if it is there already. Nobody would read the answer."""
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            return await receive()
    return None
