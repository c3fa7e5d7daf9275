"""Reading the host's variables, with an error that names the one at fault."""

import ipaddress
import os
import re
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured


def public_url() -> SplitResult:
    text = os.environ.get("ROLLBOOK_URL", "").strip().rstrip("/")
    try:
        return _origin(text) if text else urlsplit("")
    except ValueError:
        raise ImproperlyConfigured(
            "ROLLBOOK_URL (--url) must be an address with no path, "
            "such as https://rolls.example.org."
        ) from None


def api_origins() -> list[str]:
    """Each as a browser sends it, since they are compared letter for letter."""
    origins = []
    for text in os.environ.get("ROLLBOOK_API_ORIGINS", "").replace(",", " ").split():
        try:
            url = _origin(text)
            name, colon, port = url.netloc.partition(":")
            host = name.encode("idna").decode() + colon + port
        except ValueError:
            host = ""
        if not re.fullmatch(r"([\w.-]+|\[[0-9a-f:]+\])(:[1-9]\d*)?", host):
            raise ImproperlyConfigured(
                "ROLLBOOK_API_ORIGINS must list addresses with no path and no *, "
                f"such as https://overlay.example.org or http://localhost:5173, not {text!r}."
            )
        origins.append(f"{url.scheme}://{host}")
    return origins


def _origin(text: str) -> SplitResult:
    """Raises `ValueError` for anything but a scheme, a host and perhaps a port."""
    url = urlsplit(text.rstrip("/").lower())
    extras = url.path or url.query or url.fragment or url.username
    if url.scheme not in ("http", "https") or not url.hostname or extras:
        raise ValueError(text)
    # Browsers leave the usual port out of the origin that they send.
    if (url.scheme, url.port) in (("http", 80), ("https", 443)):
        return url._replace(netloc=url.netloc.rpartition(":")[0])
    return url


def whole_number(name: str, *, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text!r}.")
    return int(text)


def trusted_proxies() -> list[str]:
    text = os.environ.get("ROLLBOOK_TRUSTED_PROXIES", "127.0.0.0/8,::1")
    try:
        return [str(ipaddress.ip_network(part)) for part in text.replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"ROLLBOOK_TRUSTED_PROXIES must list addresses or networks: {error}."
        ) from None


def discord_application() -> tuple[str, str]:
    """Its id and its public key, or neither. No error repeats a value, which may be the secret."""
    number = os.environ.get("ROLLBOOK_DISCORD_APPLICATION_ID", "").strip()
    key = os.environ.get("ROLLBOOK_DISCORD_PUBLIC_KEY", "").strip()
    if (number or key) and not re.fullmatch("[0-9]{1,20}", number):
        raise ImproperlyConfigured(
            "ROLLBOOK_DISCORD_APPLICATION_ID must be the application’s id, which is a number."
        )
    if number and not re.fullmatch("[0-9a-fA-F]{64}", key):
        raise ImproperlyConfigured(
            "ROLLBOOK_DISCORD_PUBLIC_KEY must be the application’s public key, "
            "which is 64 hexadecimal digits."
        )
    return number, key


def email_server() -> dict[str, object]:
    """Django's EMAIL_* settings, or nothing when the host has named no server."""
    if not (url := os.environ.get("EMAIL_URL")):
        return {}
    try:
        server = dict(environ.Env.email_url_config(url))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://user:password@host:587."
        ) from None
    # django-environ reads smtps:// as STARTTLS, which is right only on the ports meant for that.
    if urlsplit(url).scheme == "smtps" and server["EMAIL_USE_TLS"]:
        if server["EMAIL_PORT"] == 465:
            server["EMAIL_USE_SSL"] = True
        elif server["EMAIL_PORT"] not in (25, 587):
            server["EMAIL_BACKEND"] = "rollbook.mail.EitherTlsBackend"
    if server.get("EMAIL_USE_SSL"):
        server["EMAIL_USE_TLS"] = False
    return server
