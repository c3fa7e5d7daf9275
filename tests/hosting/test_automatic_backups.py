from datetime import UTC, datetime, timedelta

import pytest
from django.template.loader import render_to_string

from rollbook.database import backups
from rollbook.database.dumps import dump_migrations
from rollbook.errors import HostingError
from rollbook.folders import DataFolder
from rollbook.jobs import back_up_daily
from tests.hosting.helpers import error_line, query, refusing_port
from tests.support.database import django_database_url


@pytest.fixture
def folder(db, tmp_path, monkeypatch):
    """A data folder whose backups are taken from the test's database."""
    monkeypatch.setenv("ROLLBOOK_DATA", str(tmp_path))
    monkeypatch.setattr("rollbook.database.dumps.database_url", django_database_url)
    return DataFolder(tmp_path)


def leave_backups(folder, *moments):
    folder.backups.mkdir(exist_ok=True)
    for moment in moments:
        (folder.backups / f"{moment:{backups.STAMP}}_daily.backup").touch()


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def status():
    return render_to_string("backups/status.html")


@pytest.mark.parametrize(("age", "copies"), [(0.9, 1), (1.1, 2)])
def test_a_backup_is_made_once_a_day(folder, age, copies):
    leave_backups(folder, days_ago(age))
    back_up_daily()
    assert len(backups.backup_list(folder)) == copies


def test_a_week_and_the_first_of_twelve_months_are_kept(folder, time_machine):
    time_machine.move_to(datetime(2030, 6, 20, 12, tzinfo=UTC))
    leave_backups(folder, *(days_ago(days) for days in range(2, 500)))
    (folder.backups / "mine.backup").touch()
    back_up_daily()
    days = [f"{each.made_at:%Y-%m-%d}" for each in backups.backup_list(folder)]
    assert days[:7] == [f"2030-06-{day}" for day in (20, 18, 17, 16, 15, 14, 13)]
    assert (len(days), days[7], days[-1]) == (19, "2030-06-01", "2029-07-01")
    assert (folder.backups / "mine.backup").exists()


def test_a_failure_deletes_nothing_and_shows_until_a_success(folder, monkeypatch):
    leave_backups(folder, *(days_ago(days) for days in range(3, 30)))
    before = set(folder.backups.iterdir())
    with refusing_port() as port, monkeypatch.context() as broken:
        url = f"postgresql://127.0.0.1:{port}/rollbook"
        broken.setattr("rollbook.database.dumps.database_url", lambda: url)
        with pytest.raises(HostingError):
            back_up_daily()
    assert set(folder.backups.iterdir()) == before
    assert "The latest backup failed" in status()
    assert "Connection refused" in status()

    back_up_daily()
    assert "failed" not in status()
    assert "The last backup was made" in status()


def test_the_owner_hears_of_missing_backups(folder):
    assert "No backup has been made yet" in status()
    leave_backups(folder, days_ago(3))
    assert "Backups are overdue" in status()


def test_an_external_database_is_its_hosts_to_back_up(folder, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", django_database_url())
    back_up_daily()
    assert not backups.backup_list(folder)
    assert "does not back it up" in status()


def test_no_migration_runs_without_a_backup(site):
    pending = "SELECT to_regclass('django_session') IS NULL"
    folder = site.database.folder
    folder.create()
    with site.database.running():
        site.manage("migrate", "accounts")
        folder.backups.write_text("in the way")
        for result in (
            site.run("serve", "--port=0", check=False),
            site.manage("migrate", check=False),
        ):
            assert "was not upgraded, because it could not be backed up" in error_line(result)
        assert query(site.database_url, pending) == [(True,)]
        assert "Cannot write to" in backups.backup_failure(folder).reason

        folder.backups.unlink()
        site.start()
        assert query(site.database_url, pending) == [(False,)]
        site.stop()
    (backup,) = [each for each in backups.backup_list(folder) if each.occasion == "before-upgrade"]
    assert ("sessions", "0001_initial") not in dump_migrations(backup.path)
