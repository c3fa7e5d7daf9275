from pathlib import Path
from typing import BinaryIO
from uuid import UUID

import click
from django.core.exceptions import ValidationError
from django.core.files import File

from rollbook.cli.accounts import account_named, site_url
from rollbook.cli.progress import progress_bar
from rollbook.cli.site import with_site
from rollbook.errors import HostingError
from rollbook.folders import is_replaceable, replacing


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--as", "name", metavar="NAME", required=True, help="The account that gets it.")
@with_site
def import_archive(file: BinaryIO, name: str) -> None:
    """Make a new campaign from an archive, whether or not the site is running."""
    from accounts.actions.tasks import task_end
    from accounts.models import Task
    from accounts.tasks.running import task_wait
    from rollbook.archive.importing import import_start

    if not file.seekable():
        raise click.BadParameter("an archive cannot come through a pipe.", param_hint="FILE")
    try:
        task = import_start(user=account_named(name), file=File(file), by_host=True)
    except ValidationError as error:
        raise HostingError(" ".join(error.messages)) from None
    try:
        with progress_bar(task.title) as show:
            task_wait(task, lambda percent: show(percent, 100))
    except KeyboardInterrupt:
        if task_end(task, Task.State.CANCELLED):
            raise
        task.refresh_from_db()
    if task.state != Task.State.DONE:
        raise HostingError(task.message or "The import was cancelled on the site.")
    click.echo(f"{task.message}\nIts members are at {site_url(task.url)}")


@click.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--campaign", "campaign_id", type=click.UUID, required=True, help="The id in its address."
)
@with_site
def export_archive(file: Path, campaign_id: UUID) -> None:
    """Write a whole campaign to an archive, secrets included."""
    from campaigns.models import Member, Role
    from rollbook.archive.exporting import campaign_export
    from rollbook.archive.format import SIGNATURE

    if not is_replaceable(file, SIGNATURE):
        raise HostingError(f"{file} already exists and is not an archive. Choose another name.")
    gms = Member.objects.filter(role=Role.GM, left_at=None, campaign__deleted_at=None)
    if not (gm := gms.filter(campaign=campaign_id).first()):
        raise HostingError("No campaign has that id.")
    with (
        replacing(file) as draft,
        draft.open("wb") as archive,
        progress_bar(f"Exporting {gm.campaign}") as show,
    ):
        campaign_export(viewer=gm, file=archive, progress=show)
