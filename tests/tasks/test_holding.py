"""A task that does a first part, and waits at a preview for the rest."""

import pytest

from accounts.actions.tasks import task_cancel, task_release, task_start
from accounts.tasks.kinds import TASK_KINDS, Hold, Outcome
from accounts.tasks.running import run_short_tasks, task_wait
from accounts.tasks.uploads import upload_of
from tests.support.cast import account, client_of
from tests.tasks.support import archive, fresh


def count_then_say(task, progress):
    content = upload_of(task).read()
    if task.findings is None:
        return Hold({"letters": len(content)}, "/preview/", "Saying")
    said = f"{content.decode()} {task.findings['letters']} {task.arguments['tone']}"
    return Outcome(said, "/result/", "See it")


@pytest.fixture
def task(outsider, monkeypatch):
    monkeypatch.setitem(TASK_KINDS, "parts", count_then_say)
    return task_start(user=outsider, kind="parts", title="Counting", file=archive(b"Hello"))


def test_the_second_part_has_the_upload_the_findings_and_the_choices(task):
    task_wait(task)
    run_short_tasks()
    assert (fresh(task).state, task.title, task.attempts) == ("held", "Saying", 0)
    assert client_of(task.user).get(task.get_absolute_url()).url == "/preview/"
    task = task_release(user=task.user, task_id=task.id, arguments={"tone": "loudly"})
    task_wait(task)
    assert (task.state, task.message, task.attempts) == ("done", "Hello 5 loudly", 1)
    assert (task.findings, task.pieces.count()) == (None, 0)


def test_a_task_is_not_released_before_its_first_part_is_done(task):
    task_release(user=task.user, task_id=task.id, arguments={"tone": "early"})
    task_wait(task)
    assert (task.state, task.arguments) == ("held", {})


def test_a_task_that_is_cancelled_in_its_first_part_is_not_held(gate, monkeypatch):
    gate.reports, hold = False, Hold({}, "/preview/", "Saying")
    monkeypatch.setitem(TASK_KINDS, "gated", lambda *given: gate.work(*given) and hold)
    task, runner = gate.run_to_the_gate(account("Ash"))
    task_cancel(user=task.user, task_id=task.id)
    gate.opened.set()
    runner.result()
    assert (fresh(task).state, fresh(task).findings) == ("cancelled", None)


def test_the_next_task_takes_the_place_of_a_held_one(task):
    task_wait(task)
    task_start(user=task.user, kind="parts", title="Another")
    assert (fresh(task).state, fresh(task).findings, task.pieces.count()) == ("cancelled", None, 0)


def test_a_wait_can_be_cut_short(idle_runner, task):
    task_wait(task, seconds=0.02)
    assert task.state == "waiting"
