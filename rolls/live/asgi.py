"""Keeps a stream open once Django has authorised it and let go of its thread and connection."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from rolls.live import frames
from rolls.live.delivery import Ticket
from rolls.live.hub import Stream, hub
from rolls.live.streams import TICKET

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

HEADERS = [(name.lower().encode(), value.encode()) for name, value in frames.HEADERS.items()]


def with_streams(django: Application) -> Application:
    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        # Where a view leaves its ticket.
        tickets: list[Ticket] = []
        scope[TICKET] = tickets

        async def send_unless_streaming(message: Mapping[str, Any]) -> None:
            if message["type"] == "http.response.start" and message["status"] != 200:
                tickets.clear()
            if not tickets:
                await send(message)

        await django(scope, receive, send_unless_streaming)
        if tickets:
            await _stream(tickets[0], receive, send)

    return application


async def _stream(ticket: Ticket, receive: Receive, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    with hub.subscribed(ticket) as stream:
        watcher = asyncio.create_task(_close_on_disconnect(stream, receive))
        try:
            more = True
            while more:
                body, more = await stream.take(), not stream.closed
                await send({"type": "http.response.body", "body": body, "more_body": more})
        finally:
            watcher.cancel()


async def _close_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.close()
