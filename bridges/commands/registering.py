"""Telling Discord which commands the application has."""

import httpx
from django.conf import settings

from bridges.commands.registry import COMMANDS
from bridges.discord.client import body_of, user_agent

TIMEOUT = 30
NEEDED = "APPLICATION_ID", "PUBLIC_KEY", "CLIENT_SECRET", "API"


class RegisteringError(Exception):
    """Its message is for the host, and holds no secret."""


def register_commands(site_url: str) -> None:
    """These replace all that the application had, in every server."""
    names = [f"ROLLBOOK_DISCORD_{each}" for each in NEEDED]
    if missing := [name for name in names if not getattr(settings, name)]:
        raise RegisteringError(f"Set {', '.join(missing)} first.")
    application = settings.ROLLBOOK_DISCORD_APPLICATION_ID
    headers = {"User-Agent": user_agent(site_url)}
    try:
        with httpx.Client(
            base_url=settings.ROLLBOOK_DISCORD_API, headers=headers, timeout=TIMEOUT
        ) as client:
            response = client.put(
                f"applications/{application}/commands",
                json=[command.definition for command in COMMANDS.values()],
                headers={"Authorization": f"Bearer {_access_token(client)}"},
            )
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise RegisteringError(
            f"Cannot reach Discord at ROLLBOOK_DISCORD_API ({type(error).__name__})."
        ) from None
    if not response.is_success:
        raise _refusal(response, "the commands")


def install_url() -> str:
    """Where whoever manages a Discord server adds the commands to it. It needs no bot."""
    application = settings.ROLLBOOK_DISCORD_APPLICATION_ID
    return (
        f"https://discord.com/oauth2/authorize?client_id={application}&scope=applications.commands"
    )


def _access_token(client: httpx.Client) -> str:
    response = client.post(
        "oauth2/token",
        data={"grant_type": "client_credentials", "scope": "applications.commands.update"},
        auth=(settings.ROLLBOOK_DISCORD_APPLICATION_ID, settings.ROLLBOOK_DISCORD_CLIENT_SECRET),
    )
    body = body_of(response)
    if response.status_code == 401 or body.get("error") == "invalid_client":
        raise RegisteringError(
            "Discord does not accept ROLLBOOK_DISCORD_CLIENT_SECRET for this application’s id. "
            "It is the client secret on the application’s OAuth2 page, and not a bot’s token."
        )
    if not (response.is_success and "access_token" in body):
        raise _refusal(response, "to sign the application in")
    return str(body["access_token"])


def _refusal(response: httpx.Response, what: str) -> RegisteringError:
    body = body_of(response)
    if response.status_code == 429:
        wait = body.get("retry_after") or response.headers.get("Retry-After", "a few")
        return RegisteringError(f"Discord has had too many calls. Try again in {wait} seconds.")
    said = [body.get(name) for name in ("message", "error", "errors")]
    cause = " ".join(map(str, filter(None, said)))[:500] or "It gave no reason."
    return RegisteringError(f"Discord refused {what} ({response.status_code}). {cause}")
