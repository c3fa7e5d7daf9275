"""Sets each test process up, with a PostgreSQL of its own that starts when it is first needed."""

import gc
import signal
from unittest import mock

import pytest
from django.conf import settings
from django.test.signals import template_rendered

from rollbook.database.address import django_database, embedded_url
from tests.support.database import throwaway_server

pytest_plugins = ["tests.support.route_coverage", "tests.support.slow"]


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would each command that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # What is imported by now stays, and the collector need not keep looking through it.
    gc.freeze()
    gc.set_threshold(20_000)


def _ignore(**_):
    """Unlike a mock, it keeps no record of its calls."""


@pytest.fixture(scope="session", autouse=True)
def _templates_unrecorded(django_test_environment):
    """Django would copy the context of each widget. A test reads `response.context_data`."""
    with mock.patch.object(template_rendered, "send", _ignore):
        yield


@pytest.fixture(scope="session")
def postgres():
    with throwaway_server() as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(postgres):
    address = django_database(embedded_url(postgres.folder))
    del address["OPTIONS"]  # The settings' own have the pool.
    settings.DATABASES["default"].update(address)
