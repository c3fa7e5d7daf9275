import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from uuid import UUID

import click
from django.conf import settings
from django.core.exceptions import ValidationError

from rollbook.cli.site import with_site
from rollbook.errors import HostingError
from rollbook.invocation import full_command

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

    with _refused_as(f"Cannot add {name!r}."):
        account = account_create(username=name, password=None)
    click.echo(_password_link(account))


@user.command()
@click.argument("name")
@with_site
def link(name: str) -> None:
    """Print a link that sets a new password for an account. Its earlier links stop working."""
    click.echo(_password_link(account_named(name)))


@user.command()
@click.argument("name")
@click.option(
    "--campaign", "campaign_id", type=click.UUID, required=True, help="The id in its address."
)
@with_site
def promote(name: str, campaign_id: UUID) -> None:
    """Make a member GM of a campaign whose GMs are all disabled."""
    from campaigns.access.members import memberships
    from campaigns.actions.members import member_stand_in

    member = memberships(account_named(name)).filter(campaign=campaign_id).first()
    if member is None:
        raise HostingError(f"{name!r} is not a member of a campaign with that id.")
    with _refused_as(f"Cannot promote {name!r}."):
        member_stand_in(member=member)
    click.echo(f"{member} is now a GM of {member.campaign}.")


@click.command()
@click.argument("name")
@with_site
def token(name: str) -> None:
    """Print a new API token for an account."""
    from campaigns.actions.tokens import token_create

    with _refused_as(f"Cannot make a token for {name!r}."):
        _, secret = token_create(user=account_named(name), name="Made on the command line")
    click.echo(secret)


def account_named(name: str) -> "User":
    from accounts.models import User

    try:
        account = User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        raise HostingError(
            f"No account is named {name!r}. `{full_command('user add NAME')}` makes one."
        ) from None
    if not account.is_active:
        raise HostingError(f"The account {name!r} is disabled. The site’s owner can enable it.")
    return account


@contextmanager
def _refused_as(refusal: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise HostingError(" ".join([refusal, *error.messages])) from None


def _password_link(account: "User") -> str:
    from accounts.actions.passwords import password_link_create

    return site_url(password_link_create(user=account))


def site_url(path: str) -> str:
    """A command has no request to learn the site's address from."""
    from accounts.links import served_address

    usual = f"http://127.0.0.1:{os.environ.get('ROLLBOOK_PORT', '8000')}"
    return (settings.ROLLBOOK_URL or served_address() or usual) + path
