import pytest


@pytest.fixture(autouse=True)
def no_pace(settings):
    settings.ROLLBOOK_POSTS_PER_MINUTE = 0
