"""Letting in only what Discord has signed. Nothing of a request is read before that is known."""

from collections.abc import Mapping

from django.conf import settings
from django.http import JsonResponse
from django.utils import timezone
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from bridges.commands.interactions import Interaction, MalformedError, read_interaction

# A copied request is worthless after this long. It allows for a wrong clock and a wait in a queue.
FRESH_SECONDS = 300
LARGEST_BODY = 2**18  # Bytes. A button's press comes with the whole of its message.


class RefusedError(Exception):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.response = JsonResponse({"detail": detail}, status=status)


def received(headers: Mapping[str, str], body: bytes, site_url: str) -> Interaction:
    if not settings.ROLLBOOK_DISCORD_PUBLIC_KEY:
        raise RefusedError(404, "This site has no Discord application.")
    if len(body) > LARGEST_BODY:
        raise RefusedError(413, f"An interaction holds at most {LARGEST_BODY // 1024} KB.")
    if not _is_signed(headers, body):
        raise RefusedError(401, "The signature is missing, wrong or old.")
    try:
        return read_interaction(body, site_url)
    except MalformedError:
        raise RefusedError(400, "This is not an interaction.") from None


def _is_signed(headers: Mapping[str, str], body: bytes) -> bool:
    timestamp = headers.get("X-Signature-Timestamp", "")
    try:
        signature = bytes.fromhex(headers.get("X-Signature-Ed25519", ""))
        key = VerifyKey(bytes.fromhex(settings.ROLLBOOK_DISCORD_PUBLIC_KEY))
        key.verify(timestamp.encode("ascii") + body, signature)
        return abs(int(timestamp) - int(timezone.now().timestamp())) <= FRESH_SECONDS
    except (BadSignatureError, ValueError):
        return False
