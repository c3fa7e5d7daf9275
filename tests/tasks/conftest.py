import pytest

from accounts.locks import AdvisoryLock
from accounts.tasks import progress, running
from accounts.tasks.kinds import TASK_KINDS
from accounts.tasks.stopping import STOPPING
from tests.tasks.support import Gate, lock_held_elsewhere


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(progress, "REPORT_SECONDS", 0.01)
    monkeypatch.setattr(running, "POLL_SECONDS", 0.01)
    yield
    STOPPING.clear()


@pytest.fixture
def idle_runner(db):
    """A runner seems to be up, so tasks wait until the test runs their queue."""
    with lock_held_elsewhere(AdvisoryLock.PERIODIC_WORK):
        yield


@pytest.fixture
def gate(transactional_db, monkeypatch):
    with Gate() as gate:
        monkeypatch.setitem(TASK_KINDS, "gated", gate.work)
        yield gate
