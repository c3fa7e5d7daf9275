"""A message's id, which begins with the moment that it was sent."""

import re
from datetime import UTC, datetime, timedelta

from bridges.logs.formats.roll20.errors import MessageError

DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
DATED = re.compile(r"-[-\w]{7}", re.ASCII)  # The first digit stays at nought until 2109.
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def moment_of(message_id: str) -> datetime:
    """Its first eight characters are Unix milliseconds in base 64."""
    if not DATED.match(message_id):
        raise MessageError("Nothing says when it was sent.")
    milliseconds = 0
    for digit in message_id[:8]:
        milliseconds = milliseconds * 64 + DIGITS.index(digit)
    return EPOCH + timedelta(milliseconds=milliseconds)
