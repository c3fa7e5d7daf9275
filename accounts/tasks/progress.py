"""A running task's line to the outside, which cannot see into its transaction."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from django import db
from django.utils import timezone

from accounts.models import Task
from accounts.tasks.kinds import Progress
from accounts.tasks.stopping import STOPPING

REPORT_SECONDS = 0.5

# Is shown the percentage now and then, perhaps from another thread.
Watcher = Callable[[int], None]


class InterruptedTaskError(Exception):
    """Unwinds the work of a task that was ended from outside, or whose process is stopping."""


@contextmanager
def reporting(task: Task, watcher: Watcher | None) -> Iterator[Progress]:
    """Another thread, on its own connection, stores the progress and sees a reason to stop."""
    percent: int | None = None
    finished, unwanted = threading.Event(), threading.Event()
    # A report that waits for the work's commit must leave alone a task that is then held.
    running = Task.objects.filter(id=task.id, state=Task.State.RUNNING)

    def progress(done: int, total: int) -> None:
        nonlocal percent
        if unwanted.is_set() or STOPPING.is_set():
            raise InterruptedTaskError
        percent = min(100 * done // max(total, 1), 100)

    def report() -> None:
        while not finished.wait(REPORT_SECONDS):
            # A report may be missed: the work meets a real outage by itself.
            with suppress(db.Error), closing(db.connection):
                running.update(percent=percent, updated_at=timezone.now())
                ended = Task.objects.filter(id=task.id).exclude(ended_at=None, user__is_active=True)
                if ended.exists():
                    unwanted.set()
            if watcher and percent is not None:
                watcher(percent)

    reporter = threading.Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield progress
    finally:
        finished.set()
        reporter.join()
