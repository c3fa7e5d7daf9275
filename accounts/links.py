"""Addresses that are passed on to other people."""

from ipaddress import IPv4Address, IPv6Address, ip_address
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
    """On the public address, or the one in use, or in place of loopback the one for friends."""
    url = request.build_absolute_uri(settings.ROLLBOOK_URL + path)
    # Through a container's published port, the machine's own addresses lead nowhere.
    is_from_this_machine = _is_this_machine(request.META.get("REMOTE_ADDR", ""))
    if not settings.ROLLBOOK_URL and is_loopback(url) and is_from_this_machine:
        served = served_address()
        if served and not is_loopback(served):
            return served + path
    return url


def served_address() -> str:
    """Where the latest `rollbook serve` on this data folder was to be reached, if there was one."""
    try:
        return settings.ROLLBOOK_ADDRESS_FILE.read_text()
    except FileNotFoundError:
        return ""


def is_loopback(url: str) -> bool:
    """Whether the address leads whoever opens it back to their own device."""
    return _is_this_machine(urlsplit(url).hostname or "")


def unmapped(text: str) -> IPv4Address | IPv6Address:
    """A socket that listens on `::` reports 192.0.2.1 as ::ffff:192.0.2.1."""
    address = ip_address(text)
    return getattr(address, "ipv4_mapped", None) or address


def _is_this_machine(host: str) -> bool:
    host = host.rstrip(".")
    try:
        address = unmapped(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
