"""Delivering an answer that came after its deferral.

A deferral fixes who sees its message, before anyone knows whether that will be an open roll, a
secret or a refusal. So every deferral is private, and a public answer is a second message.
"""

import asyncio
import logging
from functools import cache
from urllib.parse import quote

import httpx
from django.conf import settings

from bridges.commands.interactions import Interaction
from bridges.commands.replies import Json, Reply, is_public
from bridges.discord.answers import answer_of
from bridges.discord.client import TIMEOUT, user_agent

logger = logging.getLogger(__name__)

PAUSES = (1, 3, 10)  # Seconds between tries.
LONGEST_PAUSE = 60
NEVER_SENT = httpx.ConnectError, httpx.ConnectTimeout
IN_THE_CHANNEL = Reply("That took a moment. The answer follows in the channel.")
NOT_IN_THE_CHANNEL = "This may not have reached the channel, so here it is for you."

# Loading the certificates takes long enough to hold up every other request.
_tls = cache(httpx.create_ssl_context)


async def deliver_late(interaction: Interaction, answer: Json) -> None:
    message, token = answer["data"], quote(interaction.token, safe="")
    webhook = f"webhooks/{settings.ROLLBOOK_DISCORD_APPLICATION_ID}/{token}"
    async with httpx.AsyncClient(
        base_url=settings.ROLLBOOK_DISCORD_API,
        headers={"User-Agent": user_agent(interaction.site_url)},
        timeout=TIMEOUT,
        verify=_tls(),
    ) as client:

        async def edit(message: Json) -> bool:
            editable = {name: value for name, value in message.items() if name != "flags"}
            return await _call(client, "PATCH", f"{webhook}/messages/@original", editable)

        if not is_public(answer):
            await edit(message)
            return
        # Until the deferral is edited, Discord takes a new message for that edit.
        if await edit(IN_THE_CHANNEL.message) and not await _call(client, "POST", webhook, message):
            apology = Reply(f"{message['content']}\n{NOT_IN_THE_CHANNEL}".strip())
            await edit(message | {"content": apology.message["content"]})


async def _call(client: httpx.AsyncClient, method: str, path: str, message: Json) -> bool:
    for pause in (*PAUSES, None):
        asked = 0.0
        try:
            # As a stream, so that a slow or endless body holds nobody up.
            async with client.stream(method, path, json=message) as response:
                if response.is_success:
                    return True
                problem = f"Discord answered {response.status_code}"
                asked = min(answer_of(response, {}).wait, LONGEST_PAUSE)
                # An edit gets a 404 if it overtakes the deferral.
                if response.status_code not in (404, 429) and not response.is_server_error:
                    break
        except httpx.HTTPError as error:
            problem = type(error).__name__  # Its message may hold the address, and so the token.
            if method == "POST" and not isinstance(error, NEVER_SENT):
                break  # Discord may have stored it, and a second would look like another roll.
        if pause is not None:
            await asyncio.sleep(max(pause, asked))
    logger.warning("The late answer to a Discord command was not delivered: %s.", problem)
    return False
