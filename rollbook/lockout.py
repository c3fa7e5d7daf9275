from collections.abc import Mapping

from django.http import HttpRequest

from accounts.models import NAME_LENGTH


def attempted_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """The name that failed sign-ins count against. Signing in ignores case, so this does too."""
    name = (credentials or request.POST).get("username") or ""
    return name.replace("\0", "").strip().upper()[:NAME_LENGTH]
