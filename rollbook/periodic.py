"""Work that `rollbook serve` repeats, in one process of all those that share the database.

An app declares its own in `jobs.py`, as `JOBS = {function: timedelta(...)}`. A job runs when
the site starts, and again that long after each run ends. It may be cut short by a stop.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from importlib import import_module

import psycopg
from django.apps import apps
from django.db import connection
from django.utils.module_loading import module_has_submodule

from accounts.locks import AdvisoryLock
from rollbook.database.connecting import connect, try_lock
from rollbook.database.outages import is_outage
from rollbook.errors import HostingError

Job = Callable[[], object]

logger = logging.getLogger(__name__)
TICK = timedelta(seconds=1)
QUIET_SECONDS = 60  # A job that fails every second must not fill the disk with saying so.


def declared_jobs() -> dict[Job, timedelta]:
    return {
        job: interval
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "jobs")
        for job, interval in import_module(f"{app.name}.jobs").JOBS.items()
    }


@contextmanager
def periodic_work(jobs: Mapping[Job, timedelta]) -> Iterator[None]:
    """Run the jobs for as long as the block lasts, whenever this process holds the lock."""
    stopping, leading = threading.Event(), threading.Event()
    threading.Thread(target=_lead, args=[leading, stopping], daemon=True).start()
    with repeating(jobs, only_while=leading):
        try:
            yield
        finally:
            stopping.set()


@contextmanager
def repeating(
    jobs: Mapping[Job, timedelta], *, only_while: threading.Event | None = None
) -> Iterator[None]:
    """Give each job a thread, so that a slow or failing one holds up no other."""
    stopping = threading.Event()

    def repeat(job: Job, interval: timedelta) -> None:
        quiet_until = 0.0
        while (only_while is None or only_while.wait()) and not stopping.is_set():
            try:
                with closing(connection):  # Back to the pool, which requests may be waiting on.
                    job()
            except Exception as error:
                if time.monotonic() >= quiet_until and not stopping.is_set():
                    quiet_until = time.monotonic() + QUIET_SECONDS
                    foreseen = isinstance(error, HostingError) or is_outage(error)
                    logger.error("%s failed: %s", job.__name__, error, exc_info=not foreseen)
            if stopping.wait(interval.total_seconds()):
                return

    for job, interval in jobs.items():
        threading.Thread(target=repeat, args=[job, interval], daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _lead(leading: threading.Event, stopping: threading.Event) -> None:
    """The lock lasts as long as its connection, so when this process dies another takes over."""
    while not stopping.is_set():
        with suppress(HostingError, psycopg.Error), connect() as holder:
            while not stopping.is_set():
                if leading.is_set():
                    holder.execute("SELECT")  # Raises once the connection, and the lock, is lost.
                elif try_lock(holder, AdvisoryLock.PERIODIC_WORK):
                    leading.set()
                stopping.wait(TICK.total_seconds())
        leading.clear()
        stopping.wait(TICK.total_seconds())
