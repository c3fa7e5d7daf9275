import pytest

from tests.rulebook_rolls.support import LANTERN_STREET, WORKSHOP, assert_verified
from tests.support.cast import make_cast


@pytest.fixture
def shop(db):
    """Whatever a test does there must verify."""
    yield make_cast("rulebook", rulebook=WORKSHOP)
    assert_verified()


@pytest.fixture
def lantern(db):
    return make_cast("rulebook", rulebook=LANTERN_STREET)
