"""The owner's "Back up now"."""

from django.core.exceptions import ValidationError
from django.urls import reverse

from accounts.access import check_is_owner
from accounts.actions.tasks import task_start
from accounts.models import Task, User
from accounts.tasks.kinds import Outcome, Progress
from rollbook.database.backups import Occasion, backup_list, backup_make
from rollbook.errors import HostingError
from rollbook.folders import DataFolder

TASK_KIND = "backup"


def backup_start(*, owner: User) -> Task:
    check_is_owner(owner)
    return task_start(user=owner, kind=TASK_KIND, title="Backing up the site", is_long=True)


def backup_work(task: Task, progress: Progress) -> Outcome:
    folder = DataFolder.from_environment()
    latest = max(backup_list(folder), default=None)

    def report(written: int) -> None:
        """It should come out a little larger than the last one."""
        progress(written, max(latest.size if latest else 0, written) * 11 // 10 + 1)

    try:
        backup = backup_make(folder, Occasion.REQUEST, report)
    except HostingError as error:
        raise ValidationError(f"No backup was made. {error.message}") from error
    held = f" It holds {backup.holdings}." if backup.holdings else ""
    return Outcome(f"The backup is made.{held}", url=reverse("owner"), link="See the backups")
