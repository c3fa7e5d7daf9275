"""What an answer means, in a GM's words. None of its own text is kept."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from http import HTTPStatus

import httpx

USUAL_WAIT = 60  # For a 429 that does not say how long.


class Result(Enum):
    DELIVERED = auto()
    THROTTLED = auto()
    FAILED = auto()  # The same message may go through later.
    BLOCKED = auto()  # No message will, until somebody changes something.
    REFUSED = auto()  # This message never will.
    GONE = auto()  # No message ever will.


@dataclass(frozen=True)
class Answer:
    result: Result
    problem: str = ""
    wait: float = 0  # Seconds.
    wait_is_for_all: bool = False
    channel: str = ""  # Where a delivered message went, if Discord said.


WITH_A_THREAD = "Paste the webhook’s address again, with ?thread_id= and the id of"
FILTERED = Answer(
    Result.REFUSED, "A filter in Discord blocked a message for a word or a link, so it was skipped."
)
BY_CODE = {
    10015: Answer(Result.GONE, "The webhook was deleted in Discord."),
    50027: Answer(Result.GONE, "Discord does not accept this webhook’s address."),
    10003: Answer(
        Result.BLOCKED,
        "Discord cannot find the thread. It may have been deleted. "
        f"{WITH_A_THREAD} another thread, or by itself to post in the channel.",
    ),
    160005: Answer(Result.BLOCKED, "The thread is locked. Ask a moderator to unlock it."),
    220001: Answer(Result.BLOCKED, f"The channel is a forum. {WITH_A_THREAD} one of its posts."),
    220002: Answer(
        Result.BLOCKED,
        f"Discord could not tell which thread to post in. {WITH_A_THREAD} the thread.",
    ),
    220003: Answer(
        Result.BLOCKED,
        f"A webhook can start a thread only in a forum. {WITH_A_THREAD} a thread that you made.",
    ),
    40067: Answer(
        Result.BLOCKED,
        f"The forum wants a tag on every new post. {WITH_A_THREAD} a post that you made.",
    ),
    40333: Answer(
        Result.BLOCKED, "Discord’s firewall is turning this site away. Tell whoever hosts it."
    ),
    200000: FILTERED,
    240000: FILTERED,
}
ABOUT_THE_MESSAGE = HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE
TURNED_AWAY = HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND


def answer_of(response: httpx.Response, body: Mapping[str, object]) -> Answer:
    """`body` is the JSON of the stored message or of a refusal, and is empty if there was none."""
    status, headers = response.status_code, response.headers
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = _seconds(body.get("retry_after"), headers.get("Retry-After"))
        problem = "Discord has asked this site to slow down." if wait >= USUAL_WAIT else ""
        is_global = body.get("global") is True or "X-RateLimit-Global" in headers
        return Answer(Result.THROTTLED, problem, wait, is_global)
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if is_spent else 0
    if response.is_success:
        channel = re.fullmatch(r"[0-9]{1,20}", str(body.get("channel_id")))
        return Answer(Result.DELIVERED, wait=wait, channel=channel[0] if channel else "")
    code = body.get("code")
    return replace(_refusal(status, code if isinstance(code, int) else None), wait=wait)


def _refusal(status: int, code: int | None) -> Answer:
    """Only a code ends a webhook. A proxy or a firewall on the way can send any status."""
    if code in BY_CODE:
        return BY_CODE[code]
    if status in ABOUT_THE_MESSAGE:
        return Answer(Result.REFUSED, "Discord refused a message, so it was skipped.")
    if status not in TURNED_AWAY:
        return Answer(Result.FAILED, f"Discord answered with error {status}.")
    if code is None:
        problem = (
            f"Something between this site and Discord answered with error {status}. "
            "If it goes on, tell whoever hosts this site."
        )
        return Answer(Result.FAILED, problem)
    problem = (
        f"Discord does not let the webhook post (error {code or status}). Check it in Discord."
    )
    return Answer(Result.BLOCKED, problem)


def _seconds(*told: object) -> float:
    """The longest of those that are numbers."""
    numbers = [text for text in map(str, told) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", text)]
    return max(map(float, numbers), default=USUAL_WAIT)
