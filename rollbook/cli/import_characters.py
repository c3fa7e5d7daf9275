import json
import os
from dataclasses import asdict
from typing import BinaryIO
from uuid import UUID

import click
import django
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.spreadsheets.encodings import CODE_PAGES, WESTERN
from rollbook.cli.site import data_option
from rollbook.database.schema import migrate
from rollbook.startup import opened_site


@click.command("import-characters")
@click.argument("file", type=click.File("rb"))
@click.option("--check", is_flag=True, help="Print what was read as JSON, and save nothing.")
@click.option("--system", help="With --check: the rule system whose starting lists to read by.")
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
@data_option
def import_characters(
    file: BinaryIO,
    check: bool,
    system: str | None,
    campaign_id: UUID | None,
    username: str | None,
    code_page: str,
) -> None:
    """Import characters from CSV or XLSX into a campaign, or check how the file reads."""
    try:
        if check and system and not campaign_id:
            _check(file, code_page, system)
        elif campaign_id and username and not (check or system):
            _import(file, code_page, campaign_id, username)
        else:
            raise click.UsageError("Give --system with --check, or --campaign with --as.")
    except ValidationError as error:
        raise click.ClickException("\n".join(error.messages)) from error
    except PermissionDenied as error:
        raise click.ClickException(str(error)) from error


def _check(file: BinaryIO, code_page: str, system: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rollbook.settings"
    django.setup()
    from campaigns.actions.characters import new_character
    from campaigns.models import Campaign
    from campaigns.spreadsheets.characters import character_layout, read_characters
    from campaigns.spreadsheets.files import read_lines
    from campaigns.systems import SYSTEMS

    if system not in SYSTEMS:
        raise click.BadParameter(f"choose one of {', '.join(SYSTEMS)}.", param_hint="--system")
    campaign = Campaign(system=system, lists=[asdict(t) for t in SYSTEMS[system].starting_traits])
    table = read_characters(campaign, read_lines(file, character_layout(campaign).fit, code_page))
    _warn_of(table.ignored)
    characters = (new_character(campaign, row.edit, is_npc=row.is_npc) for row in table.entries)
    fields = ["name", "is_npc", "values", "gear", *(["luck_max"] if campaign.uses_luck else [])]
    read = [{field: getattr(character, field) for field in fields} for character in characters]
    click.echo(json.dumps(read, ensure_ascii=False, indent=2))


def _import(file: BinaryIO, code_page: str, campaign_id: UUID, username: str) -> None:
    with opened_site():
        migrate()
        from accounts.models import User
        from campaigns.access.members import memberships
        from campaigns.actions.imports import characters_import
        from campaigns.spreadsheets.characters import character_layout, read_characters
        from campaigns.spreadsheets.files import read_lines

        user = User.objects.filter(username__iexact=username).first()
        if not (user and (actor := memberships(user).filter(campaign=campaign_id).first())):
            raise click.ClickException(f"{username} is not a member of a campaign with that id.")
        lines = read_lines(file, character_layout(actor.campaign).fit, code_page)
        table = read_characters(actor.campaign, lines, with_npcs=actor.is_gm)
        _warn_of(table.ignored)
        characters_import(actor=actor, rows=table.entries)
        click.echo(f"Rows imported into {actor.campaign}: {len(table.entries):,}")


def _warn_of(ignored: list[str]) -> None:
    if ignored:
        click.echo(f"Left out: {', '.join(ignored)}", err=True)
