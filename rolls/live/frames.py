"""The wire format of server-sent events."""

import re
from uuid import UUID

LINE_BREAK = re.compile(r"\r\n|\r|\n")

HEADERS = {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",  # Or nginx holds frames back.
}


def frame(kind: str, data: str = "{}", cursor: UUID | None = None) -> bytes:
    """Every line of the data gets its own prefix, so that users' text cannot forge a frame."""
    lines = [f"id: {cursor}"] if cursor else []
    lines += [f"event: {kind}", *(f"data: {line}" for line in LINE_BREAK.split(data))]
    return "\n".join([*lines, "", ""]).encode()


READY, PING, RELOAD, REPLACED = map(frame, ["ready", "ping", "reload", "replaced"])
NOTICES = frame("notices")  # The reader's own unread ones have changed, in any campaign.
