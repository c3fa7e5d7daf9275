"""The copies of the embedded database that Rollbook makes by itself.

They are known by their files alone, as a note in the database would be rolled back by a restore.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from rollbook.database.dumps import DRAFT_SUFFIX, dump_write
from rollbook.errors import HostingError
from rollbook.folders import DataFolder, file_lock

STAMP = "%Y-%m-%dT%H%M%S%z"
FAILURE_FILE = "backup-failure"
RECENT_COPIES = 7
MONTHLY_COPIES = 12


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    occasion: Occasion
    path: Path

    @property
    def age(self) -> timedelta:
        return datetime.now(UTC) - self.made_at


@dataclass(frozen=True)
class Failure:
    at: datetime
    reason: str


def backup_list(folder: DataFolder) -> list[Backup]:
    """Newest first. Files that the host put in the folder are not ours to count or delete."""
    backups = []
    for path in folder.backups.glob("*.backup"):
        stamp, _, occasion = path.stem.partition("_")
        with suppress(ValueError):
            made_at = datetime.strptime(stamp, STAMP).astimezone(UTC)
            backups.append(Backup(made_at, Occasion(occasion), path))
    return sorted(backups, reverse=True)


def backup_failure(folder: DataFolder) -> Failure | None:
    """Why the latest attempt failed, if it did."""
    try:
        written = (folder.path / FAILURE_FILE).stat().st_mtime
    except FileNotFoundError:
        return None
    # A full disk has room for the file's name but not for its text.
    reason = folder.read(FAILURE_FILE) or "The disk may be full."
    return Failure(datetime.fromtimestamp(written, UTC), reason)


def backup_is_due(folder: DataFolder) -> bool:
    recent = any(timedelta() <= each.age < timedelta(days=1) for each in backup_list(folder))
    return not recent or backup_failure(folder) is not None


def backup_make(folder: DataFolder, occasion: Occasion) -> Path:
    path = folder.backups / f"{datetime.now(UTC):{STAMP}}_{occasion}.backup"
    with file_lock(folder.path / "backup.lock"):
        try:
            _prepare(folder.backups)
            dump_write(path)
        except HostingError as error:
            with suppress(OSError):
                (folder.path / FAILURE_FILE).write_text(error.message)
            raise
        (folder.path / FAILURE_FILE).unlink(missing_ok=True)
        if occasion != Occasion.RESTORE:  # Pruning might delete the very file being restored.
            alike = [each for each in backup_list(folder) if each.occasion == occasion]
            # A clock that was set back makes the new copy look old.
            for old in {each.path for each in _expired(alike)} - {path}:
                old.unlink()
    return path


def _prepare(backups: Path) -> None:
    try:
        backups.mkdir(mode=0o700, exist_ok=True)
        for abandoned in backups.glob(f".*{DRAFT_SUFFIX}"):
            abandoned.unlink()
    except OSError as error:
        raise HostingError(f"Cannot write to {backups} ({error.strerror}).") from error


def _expired(backups: list[Backup]) -> set[Backup]:
    """All but the latest few and each recent month's first, for damage that is noticed late."""
    first_of_month = {f"{each.made_at:%Y-%m}": each for each in backups}
    return set(backups[RECENT_COPIES:]) - set(list(first_of_month.values())[:MONTHLY_COPIES])
