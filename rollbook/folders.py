"""Where Rollbook keeps its files, and the locks and secrets among them."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

import platformdirs

from rollbook.errors import HostingError

DRAFT_SUFFIX = ".partial"


def is_root() -> bool:
    return os.geteuid() == 0


def cache_folder() -> Path:
    """Downloads that every data folder shares. Root's are outside its home, like its data."""
    default = platformdirs.site_cache_path if is_root() else platformdirs.user_cache_path
    return Path(os.environ.get("ROLLBOOK_CACHE") or default("rollbook")).expanduser().resolve()


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        default = "/var/lib/rollbook" if is_root() else platformdirs.user_data_path("rollbook")
        return cls(Path(os.environ.get("ROLLBOOK_DATA") or default).expanduser().resolve())

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def static(self) -> Path:
        return self.path / "static"

    def create(self) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            # A folder that holds someone's other files keeps the permissions they gave it.
            if not any(self.path.iterdir()):
                self.path.chmod(0o711 if is_root() else 0o700)
            self.generate_secret("secret-key")
        except OSError as error:
            raise HostingError(
                f"Cannot use {self.path} as the data folder ({error.strerror}). "
                "Choose another with --data."
            ) from error

    def read(self, name: str) -> str:
        """The text of a small file, which is empty until the first start has written it."""
        try:
            return (self.path / name).read_text().strip()
        except FileNotFoundError:
            return ""

    def generate_secret(self, name: str) -> None:
        """Write a random secret that only its owner can read, unless there already is one."""
        if self.read(name):
            return
        with tempfile.NamedTemporaryFile("w", dir=self.path) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            # Unlike a rename, a link never replaces the secret of a start that got here first.
            with suppress(FileExistsError):
                os.link(draft.name, self.path / name)


def open_private(path: Path) -> IO[bytes]:
    """Open a file for appending, creating it for its owner alone."""
    return os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "ab")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft for its owner alone, which takes the file's place only if the block succeeds."""
    try:
        handle, name = tempfile.mkstemp(prefix=".", suffix=DRAFT_SUFFIX, dir=path.parent)
        os.close(handle)
        draft = Path(name)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise HostingError(f"Cannot write {path} ({error.strerror}).") from error


def is_replaceable(path: Path, signature: bytes) -> bool:
    """Whether nothing is there, or an empty file, or one of the kind that starts this way."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as existing:
        return existing.read(len(signature)) in (signature, b"")


@contextmanager
def file_lock(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """Hold a lock that the system releases however the process ends."""
    with open_private(path) as file:
        fcntl.flock(file, mode)
        yield


def is_locked(path: Path) -> bool:
    try:
        with file_lock(path, fcntl.LOCK_EX | fcntl.LOCK_NB):
            return False
    except BlockingIOError:
        return True
