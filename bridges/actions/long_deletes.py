"""Deleting a log of many years takes seconds, so its page leaves that to a task."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.urls import reverse

from accounts.actions.tasks import task_start
from accounts.models import Task
from accounts.tasks.kinds import Outcome, Progress
from bridges.access.batches import get_batch, visible_batches
from bridges.actions.logs import log_delete
from campaigns.access.members import get_viewer
from campaigns.access.roles import require_importer
from campaigns.models import Member
from scenes.models import Batch

KIND = "log_delete"


def log_delete_start(*, actor: Member, batch_id: UUID) -> Task:
    assert actor.user
    require_importer(actor)
    batch = get_batch(actor, batch_id)
    ids = {"campaign": str(actor.campaign_id), "batch": str(batch.id)}
    return task_start(user=actor.user, kind=KIND, title=f"Deleting the {batch}", arguments=ids)


def log_delete_work(task: Task, progress: Progress) -> Outcome:
    actor = get_viewer(task.user, UUID(task.arguments["campaign"]))
    batch_id = UUID(task.arguments["batch"])
    if not visible_batches(actor).filter(id=batch_id).exists():
        raise ValidationError("That log is no longer here, so nothing was changed.")
    batch = log_delete(actor=actor, batch_id=batch_id, progress=progress)
    url = reverse("imported_logs", args=[actor.campaign_id])
    return Outcome(deleted(batch), url, "See the imported logs")


def deleted(batch: Batch) -> str:
    return f"Deleted the {batch}."
