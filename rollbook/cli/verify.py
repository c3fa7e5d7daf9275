import click

from rollbook.cli.site import with_site


@click.command()
@with_site
def verify() -> None:
    """Work every stored roll out again, and name any that differs."""
    from rolls.pipeline.verifying import checked_rolls

    checked = wrong = 0
    for roll, problems in checked_rolls():
        checked += 1
        wrong += bool(problems)
        for problem in problems:
            click.echo(f"Roll {roll.id} in campaign {roll.campaign_id}: {problem}")
    click.echo(f"Rolls checked: {checked:,}. Rolls that differ: {wrong:,}.")
    if wrong:
        raise SystemExit(1)
