import uuid

import psycopg
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from rollbook.database.address import embedded_url
from rollbook.folders import DataFolder
from tests.support.cast import make_cast
from tests.support.database import django_database_url
from tests.support.processes import new_site


class QuickHasher(PBKDF2PasswordHasher):
    iterations = 1


@pytest.fixture
def site():
    """Here, a site that is not started yet, on a data folder of its own."""
    with new_site() as site:
        yield site


@pytest.fixture
def database_options():
    """What `empty_database` is created with. A test may parametrize it."""
    return ""


@pytest.fixture
def empty_database(postgres, database_options):
    """The URL of a new database on a server that no site manages."""
    name = f"external_{uuid.uuid4().hex}"
    with psycopg.connect(embedded_url(postgres.folder), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} {database_options}")
        yield embedded_url(postgres.folder, name)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def folder(db, tmp_path, monkeypatch):
    """A data folder whose backups are taken from what the test's database has committed."""
    monkeypatch.setenv("ROLLBOOK_DATA", str(tmp_path))
    monkeypatch.setattr("rollbook.database.clients.database_url", django_database_url)
    return DataFolder(tmp_path)


@pytest.fixture
def hosted_cast(transactional_db, settings):
    """A cast that `site_on_test_database` can see, with passwords that a real site can check."""
    settings.PASSWORD_HASHERS = ["tests.hosting.conftest.QuickHasher"]
    return make_cast("d100")
