"""Whether a request comes from Discord. Nothing of it is read before that is known."""

from collections.abc import Mapping

from django.conf import settings
from django.utils import timezone
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

# A copied request is worthless after this long. It allows for a wrong clock and a wait in a queue.
FRESH_SECONDS = 300


def is_signed(headers: Mapping[str, str], body: bytes) -> bool:
    """`headers` has its names in lower case, or takes them in any."""
    timestamp = headers.get("x-signature-timestamp", "")
    try:
        signature = bytes.fromhex(headers.get("x-signature-ed25519", ""))
        key = VerifyKey(bytes.fromhex(settings.ROLLBOOK_DISCORD_PUBLIC_KEY))
        key.verify(timestamp.encode("ascii") + body, signature)
        return abs(int(timestamp) - int(timezone.now().timestamp())) <= FRESH_SECONDS
    except (BadSignatureError, ValueError):
        return False
