"""Writing a file of secrets, such as a backup or an archive, whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rollbook.errors import HostingError

DRAFT_SUFFIX = ".partial"


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It becomes `path` if the block ends well."""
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
    """Whether nothing is there, or an earlier file of the kind that starts with `signature`."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as existing:
        return existing.read(len(signature)) in (signature, b"")
