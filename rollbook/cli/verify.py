import click

from rollbook.cli.progress import clear_bar, progress_bar
from rollbook.cli.site import with_site


@click.command()
@with_site
def verify() -> None:
    """Work every stored roll out again, and name any that differs."""
    from rolls.models import Roll
    from rolls.pipeline.verifying import checked_rolls

    checked = wrong = 0
    total = Roll.objects.count()
    with progress_bar("Checking rolls") as show:
        for checked, (roll, problems) in enumerate(checked_rolls(), start=1):
            show(checked, total)
            wrong += bool(problems)
            for problem in problems:
                clear_bar()
                click.echo(f"Roll {roll.id} in campaign {roll.campaign_id}: {problem}")
    click.echo(f"Rolls checked: {checked:,}. Rolls that differ: {wrong:,}.")
    if wrong:
        raise SystemExit(1)
