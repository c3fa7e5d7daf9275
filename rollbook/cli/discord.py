import click
from django.conf import settings
from django.urls import reverse

from rollbook.cli.accounts import site_url
from rollbook.cli.site import with_site
from rollbook.errors import HostingError


@click.group()
def discord() -> None:
    """Set up rolling from Discord."""


@discord.command()
@with_site
def register() -> None:
    """Give the Discord application this site's commands, in place of any that it had."""
    from bridges.commands.registering import RegisteringError, install_url, register_commands
    from bridges.commands.registry import COMMANDS

    try:
        register_commands(site_url(""))
    except RegisteringError as error:
        raise HostingError(str(error)) from None
    click.echo(f"Registered {', '.join(f'/{name}' for name in COMMANDS)}.")
    click.echo(f"Interactions Endpoint URL: {site_url(reverse('discord_interactions'))}")
    click.echo(f"Add the commands to a server: {install_url()}")
    if not settings.ROLLBOOK_URL.startswith("https://"):
        click.echo("Discord calls only a public HTTPS address. Set ROLLBOOK_URL to one.", err=True)
