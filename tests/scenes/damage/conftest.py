import pytest

from tests.scenes.damage.support import armed


@pytest.fixture
def table(d100):
    return armed(d100)
