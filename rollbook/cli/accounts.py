import os
from typing import TYPE_CHECKING

import click
from django.conf import settings
from django.core.exceptions import ValidationError

from rollbook.cli.site import with_site
from rollbook.errors import HostingError
from rollbook.folders import DataFolder

if TYPE_CHECKING:
    from accounts.models import User


@click.group()
def user() -> None:
    """Make accounts, and let people back into theirs."""


@user.command()
@click.argument("name")
@with_site
def add(name: str) -> None:
    """Make an account, and print the link that sets its password."""
    from accounts.actions.accounts import account_create

    try:
        account = account_create(username=name, password=None)
    except ValidationError as error:
        raise HostingError(f"Cannot add {name!r}. {' '.join(error.messages)}") from None
    click.echo(_password_link(account))


@user.command()
@click.argument("name")
@with_site
def link(name: str) -> None:
    """Print a link that sets a new password for an account."""
    click.echo(_password_link(account_named(name)))


@click.command()
@click.argument("name")
@with_site
def token(name: str) -> None:
    """Print a new API token for an account."""
    from campaigns.actions.tokens import token_create

    _, secret = token_create(user=account_named(name), name="Made on the command line")
    click.echo(secret)


def account_named(name: str) -> "User":
    from accounts.models import User

    try:
        account = User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        raise HostingError(
            f"No account is named {name!r}. `rollbook user add` makes one."
        ) from None
    if not account.is_active:
        raise HostingError(f"The account {name!r} is disabled. The site’s owner can enable it.")
    return account


def _password_link(account: "User") -> str:
    from accounts.links import password_link_path

    last_served_at = DataFolder.from_environment().read("address")
    usual = f"http://127.0.0.1:{os.environ.get('ROLLBOOK_PORT', '8000')}"
    return (settings.ROLLBOOK_URL or last_served_at or usual) + password_link_path(account)
