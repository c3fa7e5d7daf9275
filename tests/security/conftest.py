import pytest

from tests.security.world import make_world


@pytest.fixture
def world(db):
    """In 2d10, whose Luck and attitudes leave no route without a use."""
    return make_world("2d10")
