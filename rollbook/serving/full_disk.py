"""Django copies a large request to the temporary folder before any middleware can catch a fault."""

import logging
from collections.abc import Mapping
from typing import Any

from campaigns.temporary import is_out_of_room
from rollbook.middleware import REFUSAL
from rollbook.serving.body_limits import without_body
from rollbook.views.unavailable import NO_ROOM
from rolls.live.asgi import Application, Receive, Send

logger = logging.getLogger(__name__)


def with_full_disk_answered(django: Application) -> Application:
    """Django gets the request again without its body, and a middleware answers it with 503."""

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        has_answered = False

        async def send_and_note(message: Mapping[str, Any]) -> None:
            nonlocal has_answered
            has_answered = True
            await send(message)

        try:
            await django(scope, receive, send_and_note)
        except OSError as error:
            if has_answered or not is_out_of_room(error):
                raise
            logger.error("A file cannot be written: %s", error)
            await django(scope | {REFUSAL: NO_ROOM}, without_body(receive), send)

    return application
