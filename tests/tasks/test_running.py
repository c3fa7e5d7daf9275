import os
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.db import OperationalError, connection
from django.utils import timezone

from accounts.actions.tasks import task_cancel, task_start, tasks_tidy
from accounts.models import Task, TaskPiece, User
from accounts.tasks import uploads
from accounts.tasks.kinds import TASK_KINDS
from accounts.tasks.running import (
    MOST_ATTEMPTS,
    run_long_tasks,
    run_short_tasks,
    stop_tasks,
    task_wait,
)
from accounts.tasks.stopping import STOPPING
from campaigns.actions.accounts import account_delete
from campaigns.models import Campaign
from rollbook.archive import format as archive_format
from rollbook.archive.importing import import_start
from tests.archive.support import first, kept, packed
from tests.support.cast import PASSWORD, account
from tests.support.threads import race
from tests.tasks.support import archive, fresh


def test_progress_shows_before_the_work_does(gate):
    task, runner = gate.run_to_the_gate(account("Ash"))
    assert (fresh(task).state, Campaign.objects.count()) == ("running", 0)
    gate.opened.set()
    runner.result()
    task = fresh(task)
    assert (task.state, task.percent, task.message) == ("done", 100, "It is made.")
    assert (Campaign.objects.count(), TaskPiece.objects.count()) == (1, 0)


def test_a_running_task_is_not_taken_up_again_and_holds_up_no_short_one(gate):
    task, _ = gate.run_to_the_gate(account("Ash"))
    short = import_start(user=account("Birch"), file=archive())
    run_long_tasks()
    run_short_tasks()
    assert (fresh(task).attempts, fresh(short).state) == (1, "done")


@pytest.mark.parametrize("reports", [True, False])
def test_a_cancelled_task_keeps_nothing_even_if_its_work_gets_to_the_end(gate, reports):
    gate.reports = reports
    task, runner = gate.run_to_the_gate(account("Ash"))
    task_cancel(user=task.user, task_id=task.id)
    if not reports:
        gate.opened.set()
    runner.result()
    assert fresh(task).state == "cancelled"
    assert (Campaign.objects.count(), TaskPiece.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    "end_account",
    [
        lambda user: User.objects.update(is_active=False),
        lambda user: account_delete(user=user, password=PASSWORD),
    ],
)
def test_a_task_stops_with_its_account(gate, end_account):
    task, runner = gate.run_to_the_gate(account("Ash"))
    end_account(task.user)
    runner.result()
    assert "The account was disabled" in fresh(task).message
    assert (Campaign.objects.count(), TaskPiece.objects.count()) == (0, 0)


@pytest.mark.parametrize("stop", [STOPPING.set, stop_tasks])
def test_after_a_stop_a_task_starts_again_with_nothing_held_against_it(gate, monkeypatch, stop):
    monkeypatch.setattr("accounts.tasks.running.MOST_ATTEMPTS", 1)
    task, runner = gate.run_to_the_gate(account("Ash"))
    stop()
    runner.result()
    assert (fresh(task).state, fresh(task).stops, Campaign.objects.count()) == ("waiting", 1, 0)
    STOPPING.clear()
    gate.opened.set()
    run_long_tasks()
    assert (fresh(task).state, fresh(task).attempts, Campaign.objects.count()) == ("done", 2, 1)


def test_a_task_that_is_cut_off_again_and_again_fails(transactional_db, monkeypatch):
    def lose_the_connection(task, progress):
        Campaign.objects.create(name="Made", system="d100")
        connection.cursor().execute("SELECT pg_terminate_backend(pg_backend_pid())")

    monkeypatch.setitem(TASK_KINDS, "fatal", lose_the_connection)
    task = task_start(user=account("Ash"), kind="fatal", title="Dying")
    for _ in range(MOST_ATTEMPTS):
        with pytest.raises(OperationalError):
            run_short_tasks()
    run_short_tasks()
    assert "crashed 3 times" in fresh(task).message
    assert not Campaign.objects.exists()


def test_a_fault_is_logged_and_not_shown_and_the_queue_goes_on(outsider, monkeypatch, caplog):
    monkeypatch.setitem(TASK_KINDS, "broken", lambda task, progress: {}["cheese"])
    broken = task_start(user=outsider, kind="broken", title="Breaking")
    sound = import_start(user=account("Birch"), file=archive())
    run_short_tasks()
    assert (fresh(broken).state, fresh(sound).state) == ("failed", "done")
    assert "cheese" in caplog.text
    assert "cheese" not in fresh(broken).message


def test_of_starts_at_once_one_wins_and_of_runners_at_once_one_runs_it(transactional_db):
    user = account("Ash")
    started = race(*[lambda: import_start(user=user, file=archive())] * 3)
    assert sorted(type(each).__name__ for each in started) == ["Task", *["ValidationError"] * 2]
    waiter = Task.objects.get()
    assert race(run_short_tasks, run_short_tasks, lambda: task_wait(waiter)) == [None] * 3
    assert (waiter.state, waiter.attempts, Campaign.objects.count()) == ("done", 1, 1)


def test_an_upload_in_many_pieces_reads_as_the_file_did(outsider, monkeypatch):
    monkeypatch.setattr(uploads, "PIECE_BYTES", 1000)
    content, packed = os.urandom(5000), BytesIO()
    with zipfile.ZipFile(packed, "w") as writing:
        writing.writestr("noise", content)
    task = task_start(user=outsider, kind="zip", title="Zip", file=archive(packed.getvalue()))
    assert task.pieces.count() == 6
    assert uploads.upload_of(task).read() == packed.getvalue()
    assert zipfile.ZipFile(uploads.upload_of(task)).read("noise") == content


def test_after_a_restore_a_task_asks_for_its_upload_again(outsider):
    task = import_start(user=outsider, file=archive())
    TaskPiece.objects.all().delete()
    run_short_tasks()
    assert "Send it again" in fresh(task).message


def test_an_upload_that_breaks_off_leaves_the_account_free(outsider, monkeypatch):
    monkeypatch.setattr(uploads, "PIECE_BYTES", 10)
    file, pieces = archive(), iter([bytes(10)])
    monkeypatch.setattr(type(file), "read", lambda *_: next(pieces))
    with pytest.raises(StopIteration):
        task_start(user=outsider, kind="archive", title="Half", file=file, megabytes=9)
    assert list(Task.objects.values_list("state", "megabytes")) == [("failed", 0)]
    assert not TaskPiece.objects.exists()


def test_an_upload_that_a_kill_cut_short_is_never_run_and_is_tidied_away(outsider):
    task = import_start(user=outsider, file=archive())
    Task.objects.update(state=Task.State.RECEIVING)
    for minutes, states in (1, ["receiving"]), (3, ["failed"]), (31 * 24 * 60, []):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            run_short_tasks()
            tasks_tidy()
        assert [each.state for each in Task.objects.all()] == states
        assert task.pieces.exists() == (states == ["receiving"])


def test_a_task_without_a_file_is_refused_by_no_field(outsider):
    task_start(user=outsider, kind="any", title="First")
    with pytest.raises(ValidationError, match=r"__all__.*“First” has not finished"):
        task_start(user=outsider, kind="any", title="Second")


def test_an_idle_runner_makes_one_query(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        run_short_tasks()


@pytest.mark.parametrize(("by_host", "state"), [(False, "failed"), (True, "done")])
def test_only_the_host_imports_many_flooded_rolls(outsider, monkeypatch, by_host, state):
    monkeypatch.setattr(archive_format, "MOST_HEAVY_MEGABYTES", 2)
    lines = kept("v1-d100")
    for roll in [line for line in lines if line.get("type") == "roll"][:2]:
        roll["notes"] = [first(lines, "roll")["notes"][0] | {"text": "x" * 2_000}] * 600
    task = import_start(user=outsider, file=archive(packed(lines)), by_host=by_host)
    task_wait(task)
    assert (task.state, Campaign.objects.exists()) == (state, by_host)
    assert ("2 MB in records of over 1 MB" in task.message) != by_host
