"""A task reads a log that has been sent, waits at its preview, and then imports it."""

import math
from collections.abc import Collection, Mapping
from datetime import datetime
from types import MappingProxyType
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.files import File
from django.urls import reverse

from accounts.actions.tasks import task_release, task_start
from accounts.models import Task
from bridges.access.log_uploads import TASK_KIND, get_upload
from bridges.logs.fitting import one_line
from bridges.logs.reading import recognise
from bridges.logs.storing.matches import Match
from bridges.logs.survey import Survey
from bridges.logs.uploads.choices import Choices
from campaigns import limits
from campaigns.access.roles import require_importer
from campaigns.models import Member

SHORT_MEGABYTES = 5  # About ten seconds.


def log_upload(*, actor: Member, file: "File[bytes]", file_name: str, key: str = "") -> Task:
    """Refuse what the start of the file can tell, and have the rest read for a preview.

    Call it outside any transaction. The same `key` with the same file gives the same task.
    """
    assert actor.user
    require_importer(actor)
    recognise(file)
    name = one_line(file_name, limits.NAME_LENGTH)
    megabytes = math.ceil(file.size / 2**20)
    return task_start(
        user=actor.user,
        kind=TASK_KIND,
        title=f"Reading {name}",
        is_long=megabytes > SHORT_MEGABYTES,
        arguments={
            "campaign": str(actor.campaign_id),
            "file_name": name,
            "again_url": reverse("imported_logs", args=[actor.campaign_id]),
        },
        file=file,
        megabytes=megabytes,
        key=key and f"{actor.campaign_id} {key}",
    )


def log_upload_import(
    *,
    actor: Member,
    task_id: UUID,
    speakers: Mapping[str, Match] = MappingProxyType({}),
    sessions: Collection[datetime] = (),
) -> Task:
    """Queue an upload that waits at its preview. The same choices again change nothing.

    A speaker who is not among `speakers` is left as a name. `sessions` are when the accepted ones
    began. The task checks everything again, as things stand when its turn comes.
    """
    assert actor.user
    require_importer(actor)
    task = get_upload(actor, task_id)
    choices = Choices(dict(speakers), sorted(set(sessions)))
    if task.state == Task.State.HELD:
        choices.check(actor.campaign, Survey.from_json(task.findings))
        task = task_release(user=actor.user, task_id=task.id, arguments=choices.as_arguments())
    if task.state == Task.State.CANCELLED or Choices.of(task) != choices:
        raise ValidationError(why_not_held(task), code="conflict")
    return task


def why_not_held(task: Task) -> str:
    if task.state == Task.State.CANCELLED:
        return (
            "That upload is no longer waiting: it was cancelled, replaced by another, or left for "
            "more than a day. Nothing was imported, so send the file again."
        )
    if task.state == Task.State.FAILED:
        return task.message
    if Choices.of(task):
        return "That import had already been started, with the choices that were made then."
    return "That file is still being read, so it has no preview yet."
