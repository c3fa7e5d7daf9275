"""Writing a backup file, which is PostgreSQL's own archive."""

import os
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rollbook.database.clients import client, client_connection, first_line
from rollbook.errors import HostingError

SIGNATURE = b"PGDMP"
DRAFT_SUFFIX = ".partial"
WATCH_SECONDS = 0.25
LEFT_EMPTY = (
    "campaigns_event",  # With none to resume from, a table that stayed open reloads on a restore.
    "accounts_taskpiece",  # Uploads that wait their turn.
)

# Told now and then how many bytes are written. It may raise, which calls the backup off.
Watcher = Callable[[int], object]


def dump_write(path: Path, watcher: Watcher | None = None) -> None:
    """Write one snapshot of the database. `path` gets all of it or is left as it was."""
    try:
        handle, name = tempfile.mkstemp(prefix=".", suffix=DRAFT_SUFFIX, dir=path.parent)
        os.close(handle)
        draft = Path(name)
        try:
            _run_pg_dump(draft, watcher)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise HostingError(f"Cannot write {path} ({error.strerror}).") from error


def _run_pg_dump(file: Path, watcher: Watcher | None) -> None:
    target, environment = client_connection()
    left_empty = [f"--exclude-table-data={table}" for table in LEFT_EMPTY]
    command = [str(client("pg_dump")), "--format=custom", *left_empty, *target, f"--file={file}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment) as process:
        try:
            errors = None
            while errors is None:
                if watcher:
                    watcher(file.stat().st_size)
                with suppress(subprocess.TimeoutExpired):
                    _, errors = process.communicate(timeout=WATCH_SECONDS)
        finally:
            process.kill()
    if process.returncode:
        cause = first_line(errors)
        if "version mismatch" in cause:
            cause += ". Put a pg_dump of the server's version, or later, on the PATH."
        raise HostingError(f"Could not back the database up: {cause}")
