"""The copies of the database that Rollbook keeps in the data folder.

They are known by their files alone, as a note in the database would be rolled back by a restore.
"""

import hashlib
import json
import shutil
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from rollbook.database.dumps import Watcher, dump_write
from rollbook.database.holdings import (
    Holdings,
    UnreadableBackupError,
    dump_holdings,
    dump_migrations,
)
from rollbook.errors import HostingError
from rollbook.folders import DRAFT_SUFFIX, DataFolder, file_lock

STAMP = "%Y-%m-%dT%H%M%S%z"
FAILURE_FILE = "backup-failure"
LOCK_FILE = "backup.lock"
NOTES_FOLDER = "backup-notes"
RECENT_COPIES = 7
MONTHLY_COPIES = 12
EXTRA_COPIES = 3


class Occasion(StrEnum):
    """Each has an allowance of its own, so copies of one never push out those of another."""

    DAILY = "daily"
    GROWTH = "after-growth"
    REQUEST = "on-request"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def is_extra(self) -> bool:
        return self in (Occasion.GROWTH, Occasion.REQUEST)


@dataclass(frozen=True)
class Note:
    """What was found in a backup, kept because finding it means reading the file."""

    holdings: Holdings | None = None  # None if the file could not be read.
    migrations: str = ""  # A digest of those applied.


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    occasion: Occasion
    path: Path
    size: int

    def __str__(self) -> str:
        return f"{self.path} ({holdings})" if (holdings := self.holdings) else str(self.path)

    @property
    def age(self) -> timedelta:
        return datetime.now(UTC) - self.made_at

    @property
    def key(self) -> str:
        return f"{self.made_at:%Y%m%d-%H%M%S}-{self.occasion}"

    @property
    def note_path(self) -> Path:
        """It has the size in it, so a file that was read while being copied in is read again."""
        return self.path.parents[1] / NOTES_FOLDER / f"{self.path.stem}_{self.size}.json"

    @property
    def note(self) -> Note | None:
        try:
            found = json.loads(self.note_path.read_bytes())
        except (OSError, ValueError):
            return None
        return Note(found["holdings"] and Holdings(**found["holdings"]), found["migrations"])

    @property
    def holdings(self) -> Holdings | None:
        return note.holdings if (note := self.note) else None


@dataclass(frozen=True)
class Failure:
    at: datetime
    reason: str


def backup_list(folder: DataFolder) -> list[Backup]:
    """Newest first. Files that the host put in the folder are not ours to count or delete."""
    backups = []
    for path in folder.backups.glob("*.backup"):
        stamp, _, occasion = path.stem.partition("_")
        with suppress(ValueError, FileNotFoundError):
            made_at = datetime.strptime(stamp, STAMP).astimezone(UTC)
            backups.append(Backup(made_at, Occasion(occasion), path, path.stat().st_size))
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


def backup_make(folder: DataFolder, occasion: Occasion, watcher: Watcher | None = None) -> Backup:
    with file_lock(folder.path / LOCK_FILE):
        if occasion.is_extra and not has_room_to_spare(folder):
            raise HostingError(f"The disk that holds {folder.backups} is too full for another.")
        made_at = datetime.now(UTC).replace(microsecond=0)
        path = folder.backups / f"{made_at:{STAMP}}_{occasion}.backup"
        try:
            _prepare(folder.backups)
            dump_write(path, watcher)
        except HostingError as error:
            with suppress(OSError):
                (folder.path / FAILURE_FILE).write_text(error.message)
            raise
        (folder.path / FAILURE_FILE).unlink(missing_ok=True)
        made = Backup(made_at, occasion, path, path.stat().st_size)
        _write_note(made)
        alike = [each for each in backup_list(folder) if each.occasion == occasion]
        # A clock that was set back makes the new copy look old.
        for old in set(alike) - _kept(alike, occasion) - {made}:
            old.path.unlink()
            old.note_path.unlink(missing_ok=True)
    return made


def has_room_to_spare(folder: DataFolder) -> bool:
    """An extra copy must leave room for the next daily one, and for the database to grow."""
    latest = max(backup_list(folder), default=None)
    return not latest or shutil.disk_usage(folder.backups).free > 3 * latest.size


def notes_catch_up(folder: DataFolder) -> None:
    """Read the backups that an earlier release made, or that the host put back."""
    with file_lock(folder.path / LOCK_FILE):
        backups = backup_list(folder)
        notes = set((folder.path / NOTES_FOLDER).glob("*.json"))
        for stale in notes - {each.note_path for each in backups}:
            stale.unlink()
        for backup in backups:
            if not backup.note:
                _write_note(backup)


def _write_note(backup: Backup) -> None:
    note = Note()
    with suppress(UnreadableBackupError):
        migrations = hashlib.sha256(repr(sorted(dump_migrations(backup.path))).encode())
        note = Note(dump_holdings(backup.path), migrations.hexdigest())
    with suppress(OSError):  # The backup is as good without.
        backup.note_path.parent.mkdir(mode=0o700, exist_ok=True)
        backup.note_path.write_text(json.dumps(asdict(note)))


def _prepare(backups: Path) -> None:
    try:
        backups.mkdir(mode=0o700, exist_ok=True)
        for abandoned in backups.glob(f".*{DRAFT_SUFFIX}"):
            abandoned.unlink()
    except OSError as error:
        raise HostingError(f"Cannot write to {backups} ({error.strerror}).") from error


def _kept(backups: list[Backup], occasion: Occasion) -> set[Backup]:
    if occasion == Occasion.RESTORE:  # Pruning might delete the very file being restored.
        return set(backups)
    if occasion.is_extra:
        return set(backups[:EXTRA_COPIES])
    # For damage that is noticed late.
    first_of_month = {f"{each.made_at:%Y-%m}": each for each in backups}
    monthly = list(first_of_month.values())[:MONTHLY_COPIES]
    if occasion == Occasion.UPGRADE:
        return {*monthly, *_of_recent_upgrades(backups)}
    return {*monthly, *backups[:RECENT_COPIES]}


def _of_recent_upgrades(backups: list[Backup]) -> list[Backup]:
    """The first and last from each set of migrations.

    An upgrade that fails halfway may be retried all night, and only the copy from before its
    first try suits the earlier release.
    """
    tries: dict[str | Path, list[Backup]] = {}
    for backup in backups:
        tries.setdefault((backup.note or Note()).migrations or backup.path, []).append(backup)
    recent = list(tries.values())[:RECENT_COPIES]
    return [each for alike in recent for each in (alike[0], alike[-1])]
