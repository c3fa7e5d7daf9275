import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import browser, open_page, site  # noqa: F401
from tests.support.cast import account, make_cast

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture
def d100(db):
    return make_cast("d100")


@pytest.fixture
def two_d10(db):
    return make_cast("2d10")


@pytest.fixture(params=["d100", "2d10"])
def cast(request, db):
    """Runs the test once in each rule system."""
    return make_cast(request.param)


@pytest.fixture(params=["d100", "2d10", "d20", "sixes"])
def any_game(request, db):
    """The same, and in two rulebooks: one with fixed dice, and one with a pool."""
    return make_cast(request.param)


@pytest.fixture
def outsider(db):
    return account("outsider")
