"""A test that needs a browser or a separate server is `slow`, and only `make test-slow` runs it.

One that asks for the `browser` or a `site` is marked here. Any other says so itself, or fails.
"""

import pytest

# These hold the longest files. Started last, one would keep the other processes waiting.
FIRST = ("secrecy", "security", "browsers", "stories", "hosting")

_running = []


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses by the marks.
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (*FIRST, item.path.parent.name).index(item.path.parent.name))
    for item in items:
        if {"browser", "site"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(tryfirst=True)  # Before any fixture.
def pytest_runtest_setup(item):
    _running[:] = [item]


def require_slow_mark():
    if any(not item.get_closest_marker("slow") for item in _running):
        pytest.fail("This test starts a server of its own. Mark it with @pytest.mark.slow.")
