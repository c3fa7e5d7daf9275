from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import Task, User

RECENT_FOR, MOST_RECENT = timedelta(days=7), 3


def get_task(user: User, task_id: UUID) -> Task:
    return get_object_or_404(user.tasks, id=task_id)


def open_task(user: User) -> Task | None:
    """Not one that is held, which makes way for the next."""
    return user.tasks.filter(ended_at=None).exclude(state=Task.State.HELD).first()


def held_tasks(user: User) -> QuerySet[Task]:
    """One at most."""
    return user.tasks.filter(state=Task.State.HELD)


def recent_tasks(user: User) -> QuerySet[Task]:
    """Newest first, which is where the open one is."""
    recent = user.tasks.exclude(ended_at__lt=timezone.now() - RECENT_FOR)
    return recent.defer("findings").order_by("-created_at")[:MOST_RECENT]


def queue(*, is_long: bool) -> QuerySet[Task]:
    """The one that is running, or was cut off, and then those that wait."""
    unready = [Task.State.RECEIVING, Task.State.HELD]
    ready = Task.objects.filter(ended_at=None, is_long=is_long).exclude(state__in=unready)
    return ready.order_by("-attempts", "created_at")


def tasks_ahead(task: Task) -> int:
    behind = {"attempts": 0, "created_at__gte": task.created_at}
    return queue(is_long=task.is_long).exclude(**behind).count()
