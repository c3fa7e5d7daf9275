"""One call to Discord."""

import json
import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import version

import httpx
from django.conf import settings
from django.utils.encoding import iri_to_uri

from bridges.discord.answers import Answer, Result, answer_of
from bridges.discord.outbox import site_url_of
from bridges.models import DiscordWebhook

VERSION = version("rollbook")
TIMEOUT = 5
LONGEST_BODY = 2**16  # Bytes.

# httpx logs each address that it calls, and this one is a secret.
logging.getLogger("httpx").setLevel(logging.WARNING)


def user_agent(site_url: str) -> str:
    """Discord requires this form, and its firewall may block any other."""
    return f"DiscordBot ({iri_to_uri(site_url)}, {VERSION})"


def new_client() -> httpx.Client:
    return httpx.Client(
        base_url=settings.ROLLBOOK_DISCORD_API, timeout=TIMEOUT, follow_redirects=False
    )


def deliver(client: httpx.Client, webhook: DiscordWebhook, message: Mapping[str, object]) -> Answer:
    # Without `wait`, Discord answers before it has stored the message, and hides a failure to.
    query = {"wait": "true"} | ({"thread_id": webhook.thread} if webhook.thread else {})
    path = f"webhooks/{webhook.number}/{webhook.token}"
    headers = {"User-Agent": user_agent(site_url_of(webhook)), "Accept-Encoding": "identity"}
    try:
        # As a stream, so that a slow or endless body holds nobody up.
        with client.stream("POST", path, params=query, headers=headers, json=message) as response:
            return answer_of(response, body_of(response))
    except httpx.TimeoutException:
        return Answer(Result.FAILED, "Discord did not answer in time.")
    except httpx.HTTPError:
        return Answer(Result.FAILED, "This site could not reach Discord.")


def body_of(response: httpx.Response) -> dict[str, object]:
    """Discord's own answers are small JSON objects. Any other body counts as none."""
    body, deadline = b"", time.monotonic() + TIMEOUT
    with suppress(httpx.HTTPError, ValueError, RecursionError):
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > LONGEST_BODY or time.monotonic() > deadline:
                return {}
        if isinstance(parsed := json.loads(body), dict):
            return parsed
    return {}
