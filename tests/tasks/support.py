import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse

from accounts.actions.tasks import task_start
from accounts.models import Task
from accounts.tasks.kinds import Outcome
from accounts.tasks.running import run_long_tasks
from campaigns.models import Campaign
from tests.archive.support import KEPT
from tests.support.database import django_database_url
from tests.support.waiting import wait_for

ARCHIVE = (KEPT / "v1-d100.rollbook").read_bytes()


def archive(content=ARCHIVE):
    return SimpleUploadedFile("old.rollbook", content)


def send(client, content=ARCHIVE, **data):
    return client.post(reverse("campaign_import"), {"file": archive(content), **data})


def fresh(task):
    return Task.objects.get(id=task.id)


@contextmanager
def lock_held_elsewhere(lock):
    with psycopg.connect(django_database_url(), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [lock.value])
        yield
        holder.execute("SELECT pg_advisory_unlock_all()")


class Gate(ThreadPoolExecutor):
    """A long task that makes a campaign, and stays at 40% until the gate is opened."""

    def __init__(self):
        super().__init__()
        self.opened, self.reports = threading.Event(), True

    def work(self, task, progress):
        campaign = Campaign.objects.create(name="Made", system="d100")
        progress(2, 5)
        while not self.opened.wait(0.01):
            if self.reports:
                progress(2, 5)
        return Outcome("It is made.", campaign.get_absolute_url(), "Open it")

    def run_to_the_gate(self, user):
        task = task_start(user=user, kind="gated", title="Making", is_long=True, file=archive())
        runner = self.in_thread(run_long_tasks)
        wait_for(lambda: fresh(task).percent == 40)
        return task, runner

    def in_thread(self, call):
        def run():
            with closing(connection):
                return call()

        return self.submit(run)

    def __exit__(self, *error):
        self.opened.set()
        return super().__exit__(*error)
