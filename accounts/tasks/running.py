"""Running the tasks. Only whoever holds a queue's lock runs those in it.

So a task that is marked as running when the lock is free was cut off, and starts again. One that
is cut off again and again may be the cause, and is given up. A clean stop puts it back instead.
"""

import logging
import math
import time
from contextlib import suppress
from dataclasses import asdict
from uuid import UUID

from django import db
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.db.models import F
from django.http import Http404

from accounts.actions.tasks import task_advance, task_end, task_hold
from accounts.connections import own_connection, release_connection
from accounts.locks import AdvisoryLock, held_if_free, is_taken
from accounts.models import Task, User
from accounts.tasks.access import queue
from accounts.tasks.kinds import TASK_KINDS, Hold
from accounts.tasks.progress import InterruptedTaskError, Watcher, reporting
from accounts.tasks.stopping import STOPPING

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 3
POLL_SECONDS = 0.25
CUT_OFF = f"The site or its database crashed {MOST_ATTEMPTS} times during this, so it was given up."
DISABLED = "The account was disabled before this had finished."
GONE = "Something that this needed is no longer here."
FAULT = "Something went wrong on the site. Its host will find the cause in its log."

# The number of each attempt that this process is making, by its task's id.
_under_way: dict[UUID, int] = {}


def run_short_tasks() -> None:
    _run_queue(is_long=False)


def run_long_tasks() -> None:
    _run_queue(is_long=True)


def stop_tasks() -> None:
    """For a process that is stopping, and cannot wait for the work to notice."""
    STOPPING.set()
    for task_id, attempt in _under_way.copy().items():
        with suppress(db.Error), own_connection():
            _put_back(task_id, attempt)


def runner_is_up() -> bool:
    """It is not under a bare ASGI server, or for a command while the site is stopped."""
    return is_taken(AdvisoryLock.PERIODIC_WORK)


def task_wait(task: Task, watcher: Watcher | None = None, *, seconds: float = math.inf) -> None:
    """Keep `task` fresh until it is at rest or this process stops. Without a runner, run it here.

    `seconds` cuts short only the waiting, and never work that runs here.
    """
    deadline = time.monotonic() + seconds
    while not (task.is_at_rest or STOPPING.is_set()) and time.monotonic() < deadline:
        if runner_is_up() or not _run_if_free(task, watcher):
            release_connection()
            STOPPING.wait(POLL_SECONDS)
        task.refresh_from_db()
        if watcher and task.percent is not None:
            watcher(task.percent)


def _run_queue(*, is_long: bool) -> None:
    while not STOPPING.is_set() and (task := queue(is_long=is_long).first()):
        if not _run_if_free(task):
            return


def _run_if_free(task: Task, watcher: Watcher | None = None) -> bool:
    lock = AdvisoryLock.LONG_TASKS if task.is_long else AdvisoryLock.SHORT_TASKS
    with own_connection(), held_if_free(lock) as is_held:
        # Read again under the lock, in case its last holder has just run this one.
        ready = queue(is_long=task.is_long).filter(id=task.id).first() if is_held else None
        if ready:
            _attempt(ready, watcher)
        return ready is not None


def _attempt(task: Task, watcher: Watcher | None) -> None:
    if task.attempts - task.stops >= MOST_ATTEMPTS:
        task_end(task, Task.State.FAILED, message=CUT_OFF)
        return
    attempt = _under_way[task.id] = task.attempts + 1
    try:
        # Committed before the work starts, so that it counts even if the work kills the process.
        if task_advance(task, state=Task.State.RUNNING, attempts=attempt, percent=None):
            _work(task, watcher)
    except (db.OperationalError, db.InterfaceError):
        raise  # No fault of the task's, which is tried again.
    except Exception as error:
        _fail(task, error)
        _put_back(task.id, attempt)
    finally:
        del _under_way[task.id]


def _put_back(task_id: UUID, attempt: int) -> None:
    """Unless it has ended, or another process has taken it up."""
    running = Task.objects.filter(id=task_id, state=Task.State.RUNNING, attempts=attempt)
    running.update(state=Task.State.WAITING, stops=F("stops") + 1, percent=None)


def _work(task: Task, watcher: Watcher | None) -> None:
    """The task ends in its work's own transaction, so the work cannot be kept twice."""
    with reporting(task, watcher) as progress, transaction.atomic():
        _check_account(task)
        outcome = TASK_KINDS[task.kind](task, progress)
        # Left to the commit, this would keep the task's row locked for seconds.
        connection.check_constraints()
        _check_account(task)
        if isinstance(outcome, Hold):
            is_wanted = task_hold(task, outcome)
        else:
            is_wanted = task_end(task, Task.State.DONE, percent=100, **asdict(outcome))
        if not is_wanted:
            raise InterruptedTaskError


def _check_account(task: Task) -> None:
    if _is_disabled(task):
        raise InterruptedTaskError


def _is_disabled(task: Task) -> bool:
    return User.objects.filter(id=task.user_id, is_active=False).exists()


def _fail(task: Task, error: Exception) -> None:
    if reason := DISABLED if _is_disabled(task) else _refusal_in(error):
        task_end(task, Task.State.FAILED, message=reason)
    elif not isinstance(error, InterruptedTaskError):
        # One that was cancelled may have tripped over the loss of its upload, which is no fault.
        was_wanted = task_end(task, Task.State.FAILED, message=FAULT)
        if was_wanted:
            logger.error("A task of the kind %s failed.", task.kind, exc_info=error)


def _refusal_in(error: Exception) -> str | None:
    """These are the three ways in which an action refuses."""
    match error:
        case ValidationError():
            return " ".join(error.messages)
        case PermissionDenied():
            return str(error)
        case Http404():
            return GONE
    return None
