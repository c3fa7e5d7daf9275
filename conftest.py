"""Gives each test process a PostgreSQL of its own, started when a test first needs one."""

import environ
import pytest
from django.conf import settings

from rollbook.database.address import embedded_url
from tests.support.database import throwaway_server

pytest_plugins = ["tests.support.route_coverage", "tests.support.slow"]


@pytest.fixture(scope="session")
def postgres():
    with throwaway_server() as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(postgres):
    address = environ.Env.db_url_config(embedded_url(postgres.folder))
    settings.DATABASES["default"].update(address)
