"""An import under real stops and kills, and the commands."""

import os
import pty
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psycopg
import pytest
from django.conf import settings

from accounts.models import Task, TaskPiece
from campaigns.models import Campaign
from rollbook.archive.importing import import_start
from tests.archive.support import KEPT, lines_of
from tests.support.cast import account, client_of
from tests.support.database import django_database_url
from tests.support.processes import new_site, shared_with_tests
from tests.support.waiting import PATIENCE, wait_for
from tests.tasks.support import ARCHIVE, archive, fresh

pytestmark = pytest.mark.slow


@pytest.fixture
def host(transactional_db):
    with new_site(shared_with_tests()) as site:
        yield site


@contextmanager
def imports_stuck():
    """They stop halfway, when they come to the rolls."""
    with psycopg.connect(django_database_url()) as holder:
        holder.execute("LOCK rolls_roll IN SHARE MODE")
        yield holder


def attempt(number):
    return wait_for(Task.objects.filter(state="running", attempts=number).first)


def post_as_a_program(host, user):
    session, token = client_of(user).cookies[settings.SESSION_COOKIE_NAME].value, "t" * 32
    cookies = {settings.SESSION_COOKIE_NAME: session, settings.CSRF_COOKIE_NAME: token}
    request = {"files": {"file": ARCHIVE}, "headers": {"X-CSRFToken": token}, "cookies": cookies}
    return lambda: httpx.post(f"{host.url}/import/", timeout=PATIENCE, trust_env=False, **request)


@pytest.mark.parametrize("workers", ["1", "2"])
def test_an_import_outlives_a_stop_and_a_kill_and_happens_once(host, workers):
    host.start("--workers", workers)
    with imports_stuck(), ThreadPoolExecutor() as threads:
        threads.submit(post_as_a_program(host, account("Ash")))
        task = attempt(1)
        assert host.stop() == 0
        assert "Traceback" not in host.output
        assert (fresh(task).state, fresh(task).stops) == ("waiting", 1)
    with imports_stuck():
        host.start()
        attempt(2)
        host.kill()
    assert not Campaign.objects.exists()

    host.start()
    wait_for(lambda: fresh(task).ended_at)
    assert (fresh(task).state, Campaign.objects.count(), TaskPiece.objects.count()) == (
        "done",
        1,
        0,
    )
    answer = post_as_a_program(host, task.user)()
    assert answer.headers["Location"].endswith("/members/")
    assert "is here" in host.run("import", KEPT / "v1-2d10.rollbook", "--as", "ash").stdout


def on_a_terminal(host, *arguments):
    screen, terminal = pty.openpty()
    with subprocess.Popen([*host.command, *arguments], env=host.env, stderr=terminal):
        os.close(terminal)
        drawn = b""
        with os.fdopen(screen, "rb", buffering=0) as lines, suppress(OSError):
            while more := lines.read(1000):
                drawn += more
    return drawn.decode()


def test_the_commands_need_no_site_and_draw_only_on_a_terminal(host, tmp_path):
    user, copy = account("Ash"), tmp_path / "copy.rollbook"
    plain = host.run("import", KEPT / "v1-d100.rollbook", "--as", "Ash")
    campaign = user.members.get().campaign
    assert (plain.stdout.startswith(f"{campaign} is here."), plain.stderr) == (True, "")

    assert "100%" in on_a_terminal(host, "export", copy, "--campaign", str(campaign.id))
    assert lines_of(copy.read_bytes())[1]["name"] == campaign.name
    assert "100%" in on_a_terminal(host, "import", copy, "--as", "Ash")
    assert "100%" in on_a_terminal(host, "verify")

    import_start(user=user, file=archive())
    refused = host.run("import", copy, "--as", "Ash", check=False)
    assert (refused.returncode, "one task at a time" in refused.stderr) == (1, True)


def test_ctrl_c_cancels_the_commands_import(host):
    account("Ash")
    command = [*host.command, "import", KEPT / "v1-d100.rollbook", "--as", "Ash"]
    # The lock goes first, or a failure would wait for a command that waits for the lock.
    with ExitStack() as stack, imports_stuck() as holder:
        process = stack.enter_context(subprocess.Popen(command, env=host.env))
        task = attempt(1)
        # Any sooner and it is still loading modules, where Python can miss an interrupt.
        wait_for(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 1
    assert (fresh(task).state, Campaign.objects.count()) == ("cancelled", 0)
