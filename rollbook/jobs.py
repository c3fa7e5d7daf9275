from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore

from rollbook.database.address import is_embedded
from rollbook.database.backups import Occasion, backup_is_due, backup_make
from rollbook.folders import DataFolder


def back_up_daily() -> None:
    folder = DataFolder.from_environment()
    if is_embedded() and backup_is_due(folder):
        backup_make(folder, Occasion.DAILY)


JOBS = {
    back_up_daily: timedelta(minutes=10),
    SessionStore.clear_expired: timedelta(days=1),
}
