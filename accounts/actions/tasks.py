"""Starting, cancelling and ending long work. `accounts.tasks.running` does the work itself."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django import db
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.core.files import File
from django.db import transaction
from django.utils import timezone
from django.utils.text import Truncator

from accounts.actions.accounts import account_lock
from accounts.models import NAME_LENGTH, Task, User
from accounts.tasks import quota, uploads
from accounts.tasks.access import get_task, held_tasks, open_task
from accounts.tasks.kinds import Hold
from accounts.tasks.stopping import STOPPING
from accounts.turns import slow_work, standing_by
from accounts.validation import errors_under

ABANDONED_AFTER = timedelta(minutes=2)
HELD_FOR = timedelta(days=1)
CUT_SHORT = "The upload could not be stored. Send it again."


def task_start(
    *,
    user: User,
    kind: str,
    title: str,
    is_long: bool = False,
    arguments: Mapping[str, object] | None = None,
    file: "File[bytes] | None" = None,
    megabytes: int = 0,
    key: str = "",
    preview_url: str = "",
) -> Task:
    """Queue a task, which counts for `megabytes` against the quota.

    With a file, call this outside any transaction. The same `key` with the same file gives the
    same task, unless that failed or was cancelled. With a `preview_url`, a task that has a file is
    held until `task_release`, for a day at most, or until the account starts another. Where the
    preview itself is long work, leave that out, and have the work answer with a `Hold`.
    """
    digest = _digest(key, file) if key else ""
    with transaction.atomic(), errors_under("file" if file else NON_FIELD_ERRORS):
        user = account_lock(user)
        standing = user.tasks.exclude(state__in=[Task.State.FAILED, Task.State.CANCELLED])
        if digest and (earlier := standing.filter(kind=kind, digest=digest).first()):
            return earlier
        if other := open_task(user):
            raise ValidationError(
                f"An account runs one task at a time, and “{other}” has not finished. "
                "Wait for it, or cancel it."
            )
        quota.check_quota(user, megabytes)
        for held in held_tasks(user):
            task_end(held, Task.State.CANCELLED)
        task = user.tasks.create(
            kind=kind,
            title=Truncator(title).chars(NAME_LENGTH)[: 2 * NAME_LENGTH],
            is_long=is_long,
            arguments=dict(arguments or {}),
            digest=digest,
            megabytes=megabytes,
            url=preview_url,
            upload_bytes=file.size if file else 0,
            state=Task.State.RECEIVING if file else Task.State.WAITING,
        )
    if file:
        _receive(task, file)
    return task


def task_hold(task: Task, hold: Hold) -> bool:
    """Set aside a task that has not ended. Its next part has every attempt still before it."""
    afresh = {"attempts": 0, "stops": 0, "percent": None}
    return task_advance(task, state=Task.State.HELD, **afresh, **vars(hold))


@transaction.atomic
def task_release(*, user: User, task_id: UUID, arguments: Mapping[str, object]) -> Task:
    """Queue a held task, with what was chosen at its preview. Any other stays as it is."""
    task = get_task(account_lock(user), task_id)
    if task.state == Task.State.HELD:
        chosen = {**task.arguments, **arguments}
        queued = {"state": Task.State.WAITING, "created_at": timezone.now(), "message": ""}
        task_advance(task, arguments=chosen, **queued)
        task.refresh_from_db()
    return task


def task_cancel(*, user: User, task_id: UUID) -> None:
    if not task_end(get_task(user, task_id), Task.State.CANCELLED):
        raise ValidationError("That had already ended, so nothing was changed.")


def task_advance(task: Task, **fields: object) -> bool:
    """Change a task that has not ended, and say whether it had not."""
    still_open = Task.objects.filter(id=task.id, ended_at=None)
    return bool(still_open.update(updated_at=timezone.now(), **fields))


@transaction.atomic
def task_end(task: Task, state: Task.State, **fields: object) -> bool:
    """A task ends once. Of its work and a cancellation, the one that comes second gets False."""
    ended = {"state": state, "ended_at": timezone.now(), "findings": None}
    if is_first := task_advance(task, **ended, **fields):
        task.pieces.all().delete()
    return is_first


def tasks_tidy() -> None:
    """End uploads that were cut short or never released. Forget tasks that no quota counts."""
    receiving = Task.objects.filter(ended_at=None, state=Task.State.RECEIVING)
    for task in receiving.filter(updated_at__lt=timezone.now() - ABANDONED_AFTER):
        task_end(task, Task.State.FAILED, message=CUT_SHORT, megabytes=0)
    held = Task.objects.filter(ended_at=None, state=Task.State.HELD)
    for task in held.filter(updated_at__lt=timezone.now() - HELD_FOR):
        task_end(task, Task.State.CANCELLED)
    Task.objects.filter(ended_at__lt=timezone.now() - quota.PERIOD).delete()


def _digest(key: str, file: "File[bytes] | None") -> str:
    digest = hashlib.sha256(key.encode())
    if file:
        with slow_work():
            for chunk in file.chunks(uploads.PIECE_BYTES):
                digest.update(chunk)
    return digest.hexdigest()


def _receive(task: Task, file: "File[bytes]") -> None:
    """A piece at a time, making way for others between them. Once begun, it is never refused."""
    file.seek(0)
    try:
        for number, start in enumerate(range(0, file.size, uploads.PIECE_BYTES)):
            if STOPPING.is_set():
                raise ValidationError({"file": CUT_SHORT})
            with standing_by():
                content = file.read(uploads.PIECE_BYTES)
            with transaction.atomic():
                if not task_advance(task, percent=100 * start // file.size):
                    break
                task.pieces.create(number=number, content=content)
    except BaseException:
        with suppress(db.Error):  # Then `tasks_tidy` does it.
            task_end(task, Task.State.FAILED, message=CUT_SHORT, megabytes=0)
        raise
    task_advance(task, state=Task.State.HELD if task.url else Task.State.WAITING, percent=None)
    task.refresh_from_db()
