import pytest

from tests.support.cast import make_cast


@pytest.fixture(params=["d100", "2d10", "d20"])
def game(request, db):
    return make_cast(request.param)
