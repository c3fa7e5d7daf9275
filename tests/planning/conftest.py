from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from campaigns.actions.plans import session_plan
from campaigns.actions.polls import poll_create
from tests.planning.support import FRIDAY, SATURDAY, SUNDAY

NOW = datetime(2031, 3, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def early_march():
    """The clocks go forward on the 9th in New York, and on the 30th in London."""
    with time_machine.travel(NOW):
        yield


@pytest.fixture
def planned(d100):
    when = NOW + timedelta(days=4, hours=7)
    return session_plan(actor=d100.gm, planned_for=when, title="The gate")[0]


@pytest.fixture
def poll(d100):
    return poll_create(actor=d100.gm, title="The gate", dates=[FRIDAY, SATURDAY, SUNDAY])
