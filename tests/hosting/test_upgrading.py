"""A database as the first release left it is backed up before anything migrates it."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from accounts.locks import AdvisoryLock
from rollbook.database import backups
from rollbook.database.connecting import try_lock
from rollbook.database.holdings import dump_migrations
from tests.hosting.helpers import (
    FIRST_RELEASE,
    POSTGRESQL_15,
    error_line,
    load_first_release,
    postgresql_15,
    query,
    refusing_port,
    require,
)
from tests.support.processes import new_site

pytestmark = pytest.mark.slow


@pytest.fixture
def embedded(site):
    site.database.folder.create()
    with site.database.running():
        load_first_release(site.database_url)
        yield site


@pytest.fixture
def external(empty_database):
    load_first_release(empty_database)
    with new_site({"DATABASE_URL": empty_database}) as site:
        yield site


def upgrade_backups(site):
    found = backups.backup_list(site.database.folder)
    return [each for each in found if each.occasion == "before-upgrade"]


def is_upgraded(site):
    applied = query(site.database_url, "SELECT app, name FROM django_migrations")
    return set(applied) != dump_migrations(FIRST_RELEASE)


def without_own_tools(site, port, path):
    site.env |= {
        "ROLLBOOK_CACHE": str(site.data.parent / "cache"),
        "ROLLBOOK_CONDA_CHANNEL": f"http://127.0.0.1:{port}/channel",
        "PATH": str(path),
    }


def test_a_new_site_makes_no_backup(site):
    site.run("verify")
    assert not upgrade_backups(site)


def test_no_migration_of_the_embedded_database_runs_without_a_backup(embedded):
    folder = embedded.database.folder
    folder.backups.write_text("in the way")
    for result in (
        embedded.run("serve", "--port=0", check=False),
        embedded.run("verify", check=False),
        embedded.manage("migrate", check=False),
    ):
        assert "was not upgraded, because it could not be backed up" in error_line(result)
    assert not is_upgraded(embedded)
    assert "Cannot write to" in backups.backup_failure(folder).reason

    folder.backups.unlink()
    embedded.start()
    embedded.stop()
    assert is_upgraded(embedded)
    (backup,) = upgrade_backups(embedded)
    assert dump_migrations(backup.path) == dump_migrations(FIRST_RELEASE)
    assert f"{backup.path} (0 accounts, 2 campaigns and" in embedded.output


def test_no_command_upgrades_the_database_under_a_running_site(external):
    with psycopg.connect(external.database_url) as earlier_site:
        assert try_lock(earlier_site, AdvisoryLock.PERIODIC_WORK)
        assert "Restart the site" in error_line(external.run("verify", check=False))
        external.run("backup", "site.backup")
    assert not is_upgraded(external)


def test_processes_that_start_together_make_one_backup(external):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(external.run, ["verify"] * 3))
    assert sum("Backed the database up" in each.stderr for each in results) == 1
    (backup,) = upgrade_backups(external)
    assert dump_migrations(backup.path) == dump_migrations(FIRST_RELEASE)


def test_retries_of_a_failing_upgrade_keep_the_backup_from_before_it(external):
    folder = external.database.folder
    query(external.database_url, "ALTER TABLE accounts_user ADD namesake text")

    def try_upgrade():
        result = external.run("verify", check=False)
        assert "Could not bring the database up to date" in result.stderr
        return upgrade_backups(external)[0]

    def copy(backup, *moments):
        for moment in moments:
            name = f"{moment:{backups.STAMP}}_before-upgrade.backup"
            shutil.copy(backup.path, folder.backups / name)

    good, halfway = try_upgrade(), try_upgrade()
    assert dump_migrations(halfway.path) > dump_migrations(good.path)
    # Or the good one would be kept anyway, as its month's first.
    copy(halfway, good.made_at.replace(day=1, hour=0, minute=0, second=0))
    copy(halfway, *(datetime.now(UTC) + timedelta(seconds=n) for n in range(100, 110)))
    backups.notes_catch_up(folder)
    try_upgrade()
    assert good in upgrade_backups(external)
    assert len(upgrade_backups(external)) <= 5


def test_an_upgrade_follows_going_back_to_the_first_release(external):
    # That release's `restore --overwrite` leaves collations where they are.
    query(external.database_url, "CREATE COLLATION alphabetical (provider = icu, locale = 'und')")
    external.run("verify")
    assert is_upgraded(external)


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/nonexistent", "There is no pg_dump on the PATH"), (POSTGRESQL_15, "Put a pg_dump of")],
    ids=["no pg_dump", "an old pg_dump"],
)
def test_an_external_database_is_upgraded_where_it_cannot_be_backed_up(external, path, cause):
    require(path != POSTGRESQL_15 or POSTGRESQL_15.exists(), "Debian's PostgreSQL 15")
    with refusing_port() as port:
        without_own_tools(external, port, path)
        result = external.run("verify")
    assert "Warning: upgrading the database without a backup" in result.stderr
    assert cause in backups.backup_failure(external.database.folder).reason
    assert is_upgraded(external)


def test_the_hosts_pg_dump_serves_where_ours_cannot_be_downloaded():
    with (
        postgresql_15() as server,
        new_site({"DATABASE_URL": server.url}) as site,
        refusing_port() as port,
    ):
        load_first_release(server.url)
        without_own_tools(site, port, POSTGRESQL_15)
        site.run("verify")
        (backup,) = upgrade_backups(site)
        assert backup.holdings.campaigns == 2
        site.run("restore", "--overwrite", backup.path)
