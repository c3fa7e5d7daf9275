import re
import shutil
import zlib
from datetime import UTC, datetime, timedelta

import pytest
from django.template.loader import render_to_string

from accounts.actions.accounts import account_create
from accounts.models import User
from rollbook.database import backups
from rollbook.errors import HostingError
from rollbook.jobs import back_up_if_due, look_after_backups
from tests.hosting.helpers import RELEASED, refusing_port
from tests.support.cast import make_cast
from tests.support.database import django_database_url
from tests.support.rolling import roll, side


def leave_backups(folder, *moments):
    folder.backups.mkdir(exist_ok=True)
    for moment in moments:
        (folder.backups / f"{moment:{backups.STAMP}}_daily.backup").touch()


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def status():
    return render_to_string("backups/status.html")


def unpacked_start(content):
    try:
        return zlib.decompressobj().decompress(content[:1000])
    except zlib.error:
        return b""


def kept(folder):
    return [(each.occasion, str(each.holdings)) for each in backups.backup_list(folder)]


@pytest.mark.django_db(transaction=True)
def test_a_young_site_is_backed_up_as_it_comes_to_life(folder, time_machine):
    def later(**wait):
        time_machine.shift(timedelta(**wait))
        look_after_backups()
        return kept(folder)

    time_machine.move_to(datetime(2030, 6, 20, 12, tzinfo=UTC))
    assert later(minutes=1) == []
    account_create(username="Owner", password=None)
    first = ("daily", "1 account, 0 campaigns and 0 rolls")
    assert later(minutes=1) == later(hours=2) == [first]

    cast = make_cast("d100")
    assert later(minutes=1)[0][1].endswith("1 campaign and 0 rolls")
    roll(cast.gm, side(cast.vex))
    assert later(minutes=1)[0][1].endswith("1 roll")
    for count in 2, 3:
        roll(cast.gm, side(cast.vex))
        assert not later(minutes=50)[0][1].endswith(f"{count} rolls")
        assert later(minutes=11)[0][1].endswith(f"{count} rolls")
    assert later(hours=2) == later(hours=2)
    assert [occasion for occasion, _ in kept(folder)] == [*["after-growth"] * 3, "daily"]
    assert "Holds 1 account, 0 campaigns and 0 rolls." in status()


def test_the_owner_learns_what_earlier_backups_hold(folder):
    leave_backups(folder, days_ago(0.5), days_ago(1.5))
    newer, _ = backups.backup_list(folder)
    assert "has not been counted yet" in status()
    look_after_backups()
    assert status().count("cannot be read") == 2

    shutil.copy(RELEASED / "0.1.0.backup", newer.path)
    look_after_backups()
    assert status().count("cannot be read") == 1
    assert "Holds 0 accounts, 2 campaigns and" in status()


@pytest.mark.django_db(transaction=True)
def test_a_backup_with_garbled_rows_does_not_stop_the_next(folder):
    User.objects.bulk_create(User(username=f"player {number}") for number in range(500))
    look_after_backups()
    (damaged,) = backups.backup_list(folder)
    # pg_restore hands rows on as it unpacks them, and finds the checksum wrong only afterwards.
    content, rows = damaged.path.read_bytes(), b"\xff\tgarbled\n" * 2_000
    start = next(
        at.start()
        for at in re.finditer(b"x\x9c", content)
        if b"player 1" in unpacked_start(content[at.start() :])
    )
    garbled = zlib.compress(rows)[:-4]
    damaged.path.unlink()
    damaged.note_path.unlink()
    old = folder.backups / f"{days_ago(2):{backups.STAMP}}_daily.backup"
    old.write_bytes(content[:start] + garbled + content[start + len(garbled) :])

    look_after_backups()
    assert [holdings for _, holdings in kept(folder)] == [
        "500 accounts, 0 campaigns and 0 rolls",
        "None",
    ]


@pytest.mark.parametrize(("age", "copies"), [(0.9, 1), (1.1, 2)])
def test_a_backup_is_made_once_a_day(folder, age, copies):
    leave_backups(folder, days_ago(age))
    back_up_if_due()
    assert len(backups.backup_list(folder)) == copies


def test_a_week_and_the_first_of_twelve_months_are_kept(folder, time_machine):
    time_machine.move_to(datetime(2030, 6, 20, 12, tzinfo=UTC))
    leave_backups(folder, *(days_ago(days) for days in range(2, 500)))
    (folder.backups / "mine.backup").touch()
    back_up_if_due()
    days = [f"{each.made_at:%Y-%m-%d}" for each in backups.backup_list(folder)]
    assert days[:7] == [f"2030-06-{day}" for day in (20, 18, 17, 16, 15, 14, 13)]
    assert (len(days), days[7], days[-1]) == (19, "2030-06-01", "2029-07-01")
    assert (folder.backups / "mine.backup").exists()


def test_a_failure_deletes_nothing_and_shows_until_a_success(folder, monkeypatch):
    leave_backups(folder, *(days_ago(days) for days in range(3, 30)))
    before = set(folder.backups.iterdir())
    with refusing_port() as port, monkeypatch.context() as broken:
        url = f"postgresql://127.0.0.1:{port}/rollbook"
        broken.setattr("rollbook.database.clients.database_url", lambda: url)
        with pytest.raises(HostingError):
            back_up_if_due()
    assert set(folder.backups.iterdir()) == before
    assert "The latest backup failed" in status()
    assert "Connection refused" in status()
    look_after_backups()
    assert set(folder.backups.iterdir()) == before, "It waits before it tries again"

    back_up_if_due()
    assert "failed" not in status()
    assert "The last backup was made" in status()


def test_the_owner_hears_of_missing_backups(folder):
    assert "No backup has been made yet" in status()
    leave_backups(folder, days_ago(3))
    assert "Backups are overdue" in status()


def test_an_external_database_is_its_hosts_to_back_up(folder, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", django_database_url())
    back_up_if_due()
    assert not backups.backup_list(folder)
    assert "does not back it up" in status()
