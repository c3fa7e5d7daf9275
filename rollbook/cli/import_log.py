import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

import click
import django
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from rollbook.cli.accounts import account_named, site_url
from rollbook.cli.progress import progress_bar
from rollbook.cli.site import data_option
from rollbook.database.schema import migrate
from rollbook.errors import HostingError
from rollbook.startup import opened_site

if TYPE_CHECKING:  # The rest need Django set up, so each is imported where it is used.
    from bridges.logs.reading import Log
    from bridges.logs.storing.matches import Match
    from campaigns.models import Campaign, Member


@click.command("import-log")
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--check", is_flag=True, help="Print what was read as JSON, and save nothing.")
@click.option("--campaign", "campaign_id", type=click.UUID, help="The id in a campaign's address.")
@click.option("--as", "username", metavar="NAME", help="The GM who imports it, if not the first.")
@click.option("--sessions", is_flag=True, help="Make past sessions where the gaps suggest them.")
@click.option(
    "--match",
    "pairs",
    metavar="SPEAKER=WHO",
    multiple=True,
    help="Match a speaker to a character or a member, by name or id. SPEAKER= leaves a name.",
)
@click.option(
    "--suggested-matches/--no-suggested-matches",
    default=True,
    show_default=True,
    help="Match the other speakers as an earlier log did, or to whoever has the same name.",
)
@data_option
def import_log(
    file: Path,
    check: bool,
    campaign_id: UUID | None,
    username: str | None,
    sessions: bool,
    pairs: Sequence[str],
    suggested_matches: bool,
) -> None:
    """Import a chat log from Roll20 or Foundry VTT into a campaign, or check how it reads."""
    if check == bool(campaign_id):
        raise click.UsageError("Give either --check or --campaign.")
    if check and (username or sessions or pairs or not suggested_matches):
        raise click.UsageError("--check saves nothing, so it takes none of an import's options.")
    try:
        if not campaign_id:
            _check(file)
            return
        with opened_site():
            migrate()
            gm = _gm_of(campaign_id, username)
            _import(file, gm, pairs, suggest_matches=suggested_matches, sessions=sessions)
    except ValidationError as error:
        raise click.ClickException(" ".join(error.messages)) from None
    except PermissionDenied as error:
        raise click.ClickException(str(error)) from None
    except Http404:
        raise HostingError("The campaign or its GM has gone, so nothing was imported.") from None


def _check(path: Path) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rollbook.settings"
    django.setup()
    private = rolls = 0
    totals: list[float] = []
    speakers: Counter[str] = Counter()
    with _read(path) as log:
        for message in log:
            private += message.is_private
            rolls += len(message.rolls)
            totals += (roll.total for roll in message.rolls if roll.total is not None)
            speakers[message.speaker] += 1
        found = {
            "tool": log.tool,
            "public": len(log) - private,
            "private": private,
            "unreadable": log.unreadable_count,
            "problems": [str(each) for each in log.unreadable],
            "speakers": {name: count for name, count in speakers.most_common() if name},
            "rolls": rolls,
            "totals": totals,
        }
    click.echo(json.dumps(found, ensure_ascii=False, indent=2).encode())


def _import(
    path: Path, gm: "Member", pairs: Sequence[str], *, suggest_matches: bool, sessions: bool
) -> None:
    from bridges.actions.logs import log_import
    from campaigns.access.roles import require_importer

    require_importer(gm)
    speakers = dict(_match(gm.campaign, pair) for pair in pairs)
    with _read(path) as log, progress_bar(f"Importing into {gm.campaign}") as show:
        if speakers and (silent := speakers.keys() - {message.speaker for message in log}):
            problem = f"nobody in this log is called “{min(silent)}”. --check lists its speakers."
            raise click.BadParameter(problem, param_hint="--match")
        done = log_import(
            actor=gm,
            log=log,
            file_name=path.name,
            speakers=speakers,
            suggest_matches=suggest_matches,
            sessions=sessions,
            progress=show,
        )
        show(1, 1)
    for problem in done.unreadable:
        click.echo(problem, err=True)
    if not log:
        raise click.ClickException("None of its messages could be read, so nothing was imported.")
    click.echo(done.message)
    if done.batch:
        click.echo(f"Its page is at {site_url(done.batch.get_absolute_url())}")


@contextmanager
def _read(path: Path) -> Iterator["Log"]:
    from bridges.logs.reading import read_log
    from bridges.logs.refusals import folder_refusal

    if path.is_dir():
        raise folder_refusal(path)
    if not path.is_file():
        raise click.BadParameter("a log cannot come through a pipe.", param_hint="FILE")
    with ExitStack() as stack:
        with path.open("rb") as file, progress_bar(f"Reading {path.name}") as show:
            log = stack.enter_context(read_log(file, show))
            show(1, 1)
        yield log


def _gm_of(campaign_id: UUID, username: str | None) -> "Member":
    from campaigns.models import Member, Role

    gms = Member.objects.filter(campaign=campaign_id, campaign__deleted_at=None)
    gms = gms.filter(role=Role.GM, left_at=None).order_by("joined_at")
    if not (first := gms.exclude(user=None).first() or gms.first()):
        raise HostingError("No campaign has that id.")
    if not (gm := gms.filter(user=account_named(username)).first() if username else first):
        raise HostingError(f"{username} is not a GM of {first.campaign}.")
    return gm


def _match(campaign: "Campaign", pair: str) -> tuple[str, "Match"]:
    from bridges.logs.storing.matches import Match, match_named

    speaker, equals, who = (part.strip() for part in pair.rpartition("="))
    if not (speaker and equals):
        raise click.BadParameter(f"write “{pair}” as SPEAKER=WHO.", param_hint="--match")
    if not (match := match_named(campaign, who) if who else Match()):
        problem = f"{campaign} has no character or member called “{who}”."
        raise click.BadParameter(problem, param_hint="--match")
    return speaker, match
