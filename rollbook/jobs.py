from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from accounts.connections import release_connection
from rollbook.backups.schedule import due_backup
from rollbook.database.address import is_embedded
from rollbook.database.backups import backup_failure, backup_make, notes_catch_up
from rollbook.folders import DataFolder

RETRY_AFTER = timedelta(minutes=10)


def look_after_backups() -> None:
    folder = DataFolder.from_environment()
    notes_catch_up(folder)
    failure = backup_failure(folder)
    if not (failure and abs(timezone.now() - failure.at) < RETRY_AFTER):
        back_up_if_due()


def back_up_if_due() -> None:
    folder = DataFolder.from_environment()
    if is_embedded() and (occasion := due_backup(folder)):
        release_connection()
        backup_make(folder, occasion)


JOBS = {
    look_after_backups: timedelta(minutes=1),
    SessionStore.clear_expired: timedelta(days=1),
}
