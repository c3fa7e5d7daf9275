"""Addresses that are passed on to other people."""

import ipaddress
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.http import HttpRequest
from django.urls import reverse

from accounts.models import User


class _PasswordTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: User, timestamp: int) -> str:
        # The first series adds nothing, so a link outlives an upgrade.
        return f"{super()._make_hash_value(user, timestamp)}{user.link_series or ''}"


password_tokens = _PasswordTokens()


def password_link_path(user: User) -> str:
    """A link of the current series. To hand one out, call `password_link_create`."""
    return reverse("password_set", args=[user.id, password_tokens.make_token(user)])


def shareable_url(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(settings.ROLLBOOK_URL + path)


def is_loopback(url: str) -> bool:
    """Whether the address leads whoever opens it back to their own device."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
