"""What a program may send as a one-time key."""

from django.core.exceptions import ValidationError

KEY_LENGTH = 255


def check_key(field: str, key: str) -> None:
    if not (0 < len(key) <= KEY_LENGTH and key.isprintable()):
        raise ValidationError({field: f"A key is 1 to {KEY_LENGTH} printable characters."})
