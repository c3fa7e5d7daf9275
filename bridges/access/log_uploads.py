"""An upload is its sender's task. What was found in it is for them only while they are a GM."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from accounts.models import Task
from campaigns.access.roles import require_gm
from campaigns.models import Member

TASK_KIND = "log"


def get_upload(viewer: Member, task_id: UUID) -> Task:
    return get_object_or_404(_uploads(viewer), id=task_id)


def open_upload(viewer: Member) -> Task | None:
    """The one that is being read, waits at its preview, or is being imported."""
    return _uploads(viewer).filter(ended_at=None).defer("findings").first()


def _uploads(viewer: Member) -> QuerySet[Task]:
    require_gm(viewer)
    tasks = Task.objects.filter(user=viewer.user_id, kind=TASK_KIND)
    return tasks.filter(arguments__campaign=str(viewer.campaign_id))
