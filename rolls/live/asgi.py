"""Keeps a stream open once Django has authorised it and let go of its thread and connection."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from rolls.live.delivery import Ticket
from rolls.live.hub import hub
from rolls.live.outbox import Outbox
from rolls.live.streams import TICKET

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

MORE = {"type": "http.response.body", "more_body": True}


def with_streams(django: Application) -> Application:
    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        # Where a view leaves its ticket.
        tickets: list[Ticket] = []
        scope[TICKET] = tickets

        async def send_unless_streaming(message: Mapping[str, Any]) -> None:
            starts = message["type"] == "http.response.start"
            if starts and message["status"] != 200:
                tickets.clear()
            if not tickets:
                await send(message)
            elif starts:
                headers = [h for h in message["headers"] if h[0].lower() != b"content-length"]
                await send({**message, "headers": headers})

        await django(scope, receive, send_unless_streaming)
        if tickets:
            await _stream(tickets[0], receive, send)

    return application


async def _stream(ticket: Ticket, receive: Receive, send: Send) -> None:
    with hub.subscribed(ticket) as stream:
        watcher = asyncio.create_task(_close_on_disconnect(stream, receive))
        try:
            while not stream.closed or stream.unsent:
                body = await hub.next_frames(stream)
                await send({**MORE, "body": body})
                if not stream.is_live:
                    await send(MORE)  # uvicorn waits here until that has gone, and not above.
            # A `once` answer that ended properly would pass for all that there is.
            if not (ticket.once and stream.is_cut_short):
                await send({"type": "http.response.body"})
        finally:
            watcher.cancel()


async def _close_on_disconnect(stream: Outbox, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.close()
