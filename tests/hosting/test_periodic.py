import threading
from contextlib import ExitStack
from datetime import timedelta

import pytest

from rollbook import jobs, periodic
from tests.hosting.helpers import query
from tests.support.waiting import wait_for

OFTEN = timedelta(milliseconds=5)
HOLDERS = """SELECT pid FROM pg_locks WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@pytest.fixture(autouse=True)
def database(empty_database, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", empty_database)
    monkeypatch.setattr(periodic, "TICK", OFTEN)


def counting(runs):
    return {lambda: runs.append(1): OFTEN}


def test_apps_declare_their_own_jobs():
    assert periodic.declared_jobs().items() >= jobs.JOBS.items()


def test_a_stuck_or_failing_job_holds_up_no_other(caplog):
    release, runs, failures = threading.Event(), [], []

    def broken():
        failures.append(1)
        raise ValueError("out of cheese")

    with periodic.periodic_work({release.wait: OFTEN, broken: OFTEN, **counting(runs)}):
        wait_for(lambda: len(runs) > 3 and len(failures) > 3)
    release.set()
    assert caplog.text.count("broken failed: out of cheese") == 1


def test_one_site_works_and_another_takes_over():
    first, second = [], []
    with ExitStack() as first_site:
        first_site.enter_context(periodic.periodic_work(counting(first)))
        wait_for(lambda: first)
        with periodic.periodic_work(counting(second)):
            wait_for(lambda: len(first) > 50)
            assert not second
            first_site.close()
            wait_for(lambda: second)


def test_the_lock_is_taken_again_after_a_lost_connection(empty_database):
    runs = []
    with periodic.periodic_work(counting(runs)):
        holders = wait_for(lambda: query(empty_database, HOLDERS))
        query(empty_database, "SELECT pg_terminate_backend(%s)", holders[0][0])
        wait_for(lambda: query(empty_database, HOLDERS) not in ([], holders))
        runs.clear()
        wait_for(lambda: runs)
