"""The work of an uploaded log's task: first its survey, and after the preview its import."""

from shutil import copyfileobj
from tempfile import TemporaryFile
from uuid import UUID

from django.core.exceptions import ValidationError
from django.urls import reverse

from accounts.form_handling import errors_by_field
from accounts.models import Task
from accounts.tasks.kinds import Hold, Outcome, Progress, part_of
from accounts.tasks.uploads import upload_of, upload_replace
from bridges.actions.logs import log_import
from bridges.logs.reading import read_log
from bridges.logs.survey import survey
from bridges.logs.uploads.choices import Choices
from bridges.logs.uploads.kept import keep, kept_log
from campaigns.access.members import get_viewer
from campaigns.access.roles import require_importer
from campaigns.models import Member

SENT_BACK = (
    "A character or a session that you chose was deleted before the import had finished, so "
    "nothing has come in yet. Look over your choices, and import again."
)


def log_work(task: Task, progress: Progress) -> Outcome | Hold:
    actor = get_viewer(task.user, UUID(task.arguments["campaign"]))
    require_importer(actor)
    if not (choices := Choices.of(task)):
        return _surveyed(actor, task, progress)
    try:
        return _imported(actor, task, choices, progress)
    except ValidationError as error:
        if "speakers" not in errors_by_field(error):
            raise
        return Hold(task.findings, task.url, task.title, SENT_BACK)


def _surveyed(actor: Member, task: Task, progress: Progress) -> Hold:
    with upload_of(task) as file, read_log(file, part_of(progress, 0, 80)) as log:
        found = survey(log, actor.campaign, part_of(progress, 80, 90))
        with TemporaryFile() as kept:
            keep(log, kept, part_of(progress, 90, 100))
            upload_replace(task, kept)
    url = reverse("log_preview", args=[actor.campaign_id, task.id])
    return Hold(found.as_json(), url, f"Importing {task.arguments['file_name']}")


def _imported(actor: Member, task: Task, choices: Choices, progress: Progress) -> Outcome:
    with upload_of(task) as upload, TemporaryFile() as file:
        # Each piece is a query, which would wait for the posts that are being stored.
        copyfileobj(upload, file)
        file.seek(0)
        imported = log_import(
            actor=actor,
            log=kept_log(file),
            file_name=task.arguments["file_name"],
            speakers=choices.speakers,
            sessions=choices.sessions,
            progress=progress,
        )
    if batch := imported.batch:
        return Outcome(imported.message, batch.get_absolute_url(), "See what came in", batch.id)
    url = reverse("imported_logs", args=[actor.campaign_id])
    return Outcome(imported.message, url, "See the imported logs")
