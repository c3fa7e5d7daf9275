import json
import os
from contextlib import suppress
from typing import BinaryIO
from uuid import UUID

import click
import django
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.spreadsheets.encodings import CODE_PAGES, WESTERN
from rollbook.cli.progress import progress_bar
from rollbook.cli.site import data_option
from rollbook.database.schema import migrate
from rollbook.startup import opened_site

BETWEEN_NAMESAKES = (
    "Choose between namesakes on the site’s import page, start from a download with its "
    "Rollbook ID column, or pass --as-new."
)


@click.command("import-characters")
@click.argument("file", type=click.File("rb"))
@click.option("--check", is_flag=True, help="Print what was read as JSON, and save nothing.")
@click.option("--system", help="With --check: the system or game whose starting lists to read by.")
@click.option("--campaign", "campaign_id", type=click.UUID, help="The id in a campaign's address.")
@click.option("--as", "username", help="The account of the GM or player who is importing.")
@click.option(
    "--encoding",
    "code_page",
    type=click.Choice(list(CODE_PAGES)),
    default=WESTERN,
    show_default=True,
    help="The Windows encoding of a CSV that is not Unicode.",
)
@click.option("--as-new", is_flag=True, help="Add every row, even where its name is taken.")
@data_option
def import_characters(
    file: BinaryIO,
    check: bool,
    system: str | None,
    campaign_id: UUID | None,
    username: str | None,
    code_page: str,
    as_new: bool,
) -> None:
    """Import characters from CSV or XLSX into a campaign, or check how the file reads."""
    try:
        if check and system and not campaign_id:
            _check(file, code_page, system)
        elif campaign_id and username and not (check or system):
            _import(file, code_page, campaign_id, username, as_new=as_new)
        else:
            raise click.UsageError("Give --system with --check, or --campaign with --as.")
    except ValidationError as error:
        raise click.ClickException("\n".join(error.messages)) from error
    except PermissionDenied as error:
        raise click.ClickException(str(error)) from error


def _check(file: BinaryIO, code_page: str, system: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rollbook.settings"
    django.setup()
    from campaigns.models import Campaign
    from campaigns.spreadsheets.characters import character_layout, read_characters
    from campaigns.spreadsheets.files import read_grid
    from campaigns.systems.games import game_keys, game_named

    if system not in game_keys():
        raise click.BadParameter(f"choose one of {', '.join(game_keys())}.", param_hint="--system")
    campaign = Campaign(system=system)
    campaign.start_lists(game_named(system))
    grid = read_grid(file, character_layout(campaign).fit, code_page)
    table, characters = read_characters(campaign, grid)
    _warn_of(table.ignored)
    fields = ["name", "is_npc", "values", "gear", *(["luck_max"] if campaign.uses_luck else [])]
    fields += ["counters"] if campaign.counters else []
    fields += ["maximums"] if any(each.maximums for each in characters) else []
    read = [{field: getattr(character, field) for field in fields} for character in characters]
    click.echo(json.dumps(read, ensure_ascii=False, indent=2))


def _import(
    file: BinaryIO, code_page: str, campaign_id: UUID, username: str, *, as_new: bool
) -> None:
    with opened_site():
        migrate()
        from accounts.models import User
        from campaigns.access.members import memberships
        from campaigns.spreadsheets.characters import CharacterImporter
        from campaigns.spreadsheets.files import read_grid
        from campaigns.spreadsheets.importing import UNDECIDED, Plan
        from campaigns.spreadsheets.tables import Table

        actor = None
        with suppress(User.DoesNotExist):
            user = User.objects.get_by_natural_key(username)
            actor = memberships(user).filter(campaign=campaign_id).first()
        if not actor:
            raise click.ClickException(f"{username} is not a member of a campaign with that id.")
        importer = CharacterImporter(actor)
        grid = read_grid(file, importer.layout.fit, code_page)
        plan = Plan(importer, Table(importer.layout, grid))
        if as_new:
            plan.add_all()
        if any(step.choice == UNDECIDED for step in plan.steps):
            click.echo(BETWEEN_NAMESAKES, err=True)
        remarks = [(step.row.place, importer.remark(step)) for step in plan.steps]
        with progress_bar("Saving") as show:
            saved = plan.carry_out(progress=show)
        _warn_of(plan.table.ignored)
        for place, remark in remarks:
            if remark:
                click.echo(f"{place} was added. {remark}", err=True)
        click.echo(f"Rows imported into {actor.campaign}: {saved:,}")


def _warn_of(ignored: list[str]) -> None:
    if ignored:
        click.echo(f"Left out: {', '.join(ignored)}", err=True)
