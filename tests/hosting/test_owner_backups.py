"""Back up now, and the download."""

import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.urls import reverse

from accounts.models import User
from rollbook.backups.views import CHUNK_BYTES
from rollbook.database.backups import STAMP, backup_failure, backup_list
from tests.support.cast import PASSWORD, account, client_of, make_cast
from tests.support.database import django_database_url
from tests.support.html import text
from tests.support.rolling import roll, side

CONTENT = bytes(range(256)) * 10_000
NAME = "2027-01-09T193000+0000_daily.backup"
DOWNLOAD = "/owner/backups/20270109-193000-daily/"


@pytest.fixture
def owner(folder):
    User.objects.filter(id=account("Ada").id).update(is_owner=True)
    return client_of(account("Ada"))


@pytest.fixture
def file(folder):
    folder.backups.mkdir()
    (folder.backups / NAME).write_bytes(CONTENT)
    return folder.backups / NAME


def back_up_now(client):
    return text(client.post(reverse("backup_start"), follow=True))


@async_to_sync
async def chunks(response):
    return [chunk async for chunk in response.streaming_content]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_external", [False, True])
def test_backing_up_now_says_what_the_backup_holds(owner, is_external, monkeypatch):
    if is_external:
        monkeypatch.setenv("DATABASE_URL", django_database_url())
    cast = make_cast("d100")
    roll(cast.gm, side(cast.vex))
    assert "It holds 5 accounts, 1 campaign and 1 roll." in back_up_now(owner)
    assert "Holds 5 accounts, 1 campaign and 1 roll." in text(owner.get(reverse("owner")))


@pytest.mark.django_db(transaction=True)
def test_pressing_it_again_and_again_replaces_only_its_own(owner, folder, time_machine):
    time_machine.move_to(datetime.now(UTC))
    folder.backups.mkdir()
    for days in range(1, 8):
        (folder.backups / f"{datetime.now(UTC) - timedelta(days):{STAMP}}_daily.backup").touch()
    for _ in range(5):
        time_machine.shift(timedelta(seconds=5))
        back_up_now(owner)
    assert [each.occasion for each in backup_list(folder)] == ["on-request"] * 3 + ["daily"] * 7


@pytest.mark.django_db(transaction=True)
def test_it_leaves_the_last_room_on_the_disk_alone(owner, folder, file, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2 * len(CONTENT)))
    assert "too full for another" in back_up_now(owner)
    assert len(backup_list(folder)) == 1
    assert not backup_failure(folder)


def test_a_download_takes_the_password_and_comes_in_pieces(owner, file):
    assert DOWNLOAD in owner.get(reverse("owner")).text
    assert "is not encrypted" in text(owner.get(DOWNLOAD))
    assert owner.post(DOWNLOAD, {}).status_code == 400
    assert "That is not your password" in text(owner.post(DOWNLOAD, {"password": "wrong"}))

    form = {"password": PASSWORD, "once": "the same page"}
    first, second = owner.post(DOWNLOAD, form), owner.post(DOWNLOAD, form)
    file.unlink()  # A newer backup may push it out at any moment.
    assert b"".join(chunks(first)) == CONTENT
    assert max(map(len, chunks(second))) == CHUNK_BYTES
    assert first["Content-Disposition"] == f'attachment; filename="{NAME}"'
    assert first["Content-Length"] == str(len(CONTENT))
    assert "no-store" in first["Cache-Control"]
    assert "no longer kept" in text(owner.post(DOWNLOAD, form, follow=True))


def test_wrong_passwords_lock_the_download(owner, file):
    for _ in range(5):
        owner.post(DOWNLOAD, {"password": "wrong"})
    assert owner.post(DOWNLOAD, {"password": PASSWORD}).status_code == 429


def test_guesses_from_the_owners_address_do_not_lock_the_download(owner, file, client, monkeypatch):
    monkeypatch.setattr("rollbook.lockout.MOST_NAMES", 1)
    guess = {"username": "Nobody", "password": "wrong"}
    client.post(reverse("sign_in"), guess)
    assert client.post(reverse("sign_in"), guess).status_code == 429
    owner.get(DOWNLOAD)
    assert owner.post(DOWNLOAD, {"password": PASSWORD}).status_code == 200


def test_only_listed_backups_can_be_had(owner, folder, file):
    (folder.backups / "mine.backup").write_text("The host's own")
    (folder.path / "secret-key").write_text("Secret")
    for key in "mine", "mine.backup", "secret-key", "..%2Fsecret-key", NAME:
        response = owner.post(f"/owner/backups/{key}/", {"password": PASSWORD})
        assert not response.streaming


def test_nobody_else_may(file, client):
    gm = client_of(make_cast("d100").gm)
    for path in DOWNLOAD, reverse("backup_start"):
        assert gm.post(path, {"password": PASSWORD}).status_code == 403
        assert not client.post(path, {"password": PASSWORD}).streaming
