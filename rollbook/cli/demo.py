import click

from rollbook.cli.accounts import account_named
from rollbook.cli.site import with_site
from rollbook.invocation import full_command


@click.command()
@click.option("--user", "name", metavar="NAME", help="Their GM. By default, the site’s owner.")
@with_site
def demo(name: str | None) -> None:
    """Add a demo campaign in each rule system, with a few sessions already played."""
    from accounts.access import has_owner
    from rollbook.demo.actions import demo_create

    added = demo_create(user=None if name is None else account_named(name))
    for campaign in added:
        click.echo(f"Added {campaign}: {campaign.system}, {campaign.rolls.count()} rolls.")
    if not added:
        click.echo("The demo campaigns are there already. Delete one to get a fresh copy.")
    if name or has_owner():
        click.echo(f"Sign in as {name or 'the site’s owner'} to look around as their GM.")
    else:
        click.echo(
            f"This site has no owner yet. Open the link that `{full_command('serve')}` prints, "
            "and you will be their GM."
        )
