"""One call to Discord, and what its answer means. No text of the answer or an error is kept."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from http import HTTPStatus

import httpx
from django.conf import settings

from bridges.discord.cards import Card
from bridges.models import DiscordWebhook

TIMEOUT = 5
USUAL_WAIT = 60  # For a 429 that does not say how long.

# httpx logs each address that it calls, and this one is a secret.
logging.getLogger("httpx").setLevel(logging.WARNING)


class Result(Enum):
    DELIVERED = auto()
    THROTTLED = auto()
    FAILED = auto()  # The same message may go through later.
    REFUSED = auto()  # This message never will.
    GONE = auto()  # No message ever will.


@dataclass(frozen=True)
class Answer:
    result: Result
    problem: str = ""
    wait: float = 0  # Seconds.
    wait_is_for_all: bool = False


def new_client() -> httpx.Client:
    return httpx.Client(
        base_url=settings.ROLLBOOK_DISCORD_API, timeout=TIMEOUT, follow_redirects=False
    )


def deliver(client: httpx.Client, webhook: DiscordWebhook, cards: Sequence[Card]) -> Answer:
    message = {
        "embeds": [{"description": card.text, "color": card.colour} for card in cards],
        "allowed_mentions": {"parse": []},
    }
    # Without `wait`, Discord answers before it has stored the message, and hides a failure to.
    query = {"wait": "true"} | ({"thread_id": webhook.thread} if webhook.thread else {})
    path = f"webhooks/{webhook.number}/{webhook.token}"
    try:
        # As a stream that is never read, so that a slow body holds nobody up.
        with client.stream("POST", path, params=query, json=message) as response:
            return _read(response)
    except httpx.TimeoutException:
        return Answer(Result.FAILED, "Discord did not answer in time.")
    except httpx.HTTPError:
        return Answer(Result.FAILED, "This site could not reach Discord.")


def _read(response: httpx.Response) -> Answer:
    status, headers = response.status_code, response.headers
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = _seconds(headers.get("Retry-After", ""))
        problem = "Discord has asked this site to slow down." if wait >= USUAL_WAIT else ""
        return Answer(Result.THROTTLED, problem, wait, "X-RateLimit-Global" in headers)
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After", "")) if is_spent else 0
    if response.is_success:
        return Answer(Result.DELIVERED, wait=wait)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
        return Answer(Result.GONE, "Discord no longer knows this webhook.")
    if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        problem = (
            "Discord refused a message, so it was skipped. The server may filter some words, or "
            "the channel may be a forum, whose address needs ?thread_id= and a thread’s id."
        )
        return Answer(Result.REFUSED, problem, wait)
    return Answer(Result.FAILED, f"Discord answered with error {status}.", wait)


def _seconds(header: str) -> float:
    return float(header) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", header) else USUAL_WAIT
