"""Writing a backup file, which is PostgreSQL's own archive."""

import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rollbook.database.address import is_embedded
from rollbook.database.clients import client, client_connection, first_line
from rollbook.database.connecting import connect
from rollbook.errors import HostingError
from rollbook.folders import replacing

SIGNATURE = b"PGDMP"
WATCH_SECONDS = 0.25
LEFT_EMPTY = (
    "campaigns_event",  # With none to resume from, a table that stayed open reloads on a restore.
    "accounts_taskpiece",  # Uploads that wait their turn.
)
OTHER_SCHEMAS = """SELECT quote_ident(nspname) FROM pg_namespace
    WHERE nspname <> ALL (current_schemas(true)) AND nspname !~ '^pg_'"""

# Told now and then how many bytes are written. It may raise, which calls the backup off.
Watcher = Callable[[int], object]


def dump_write(path: Path, watcher: Watcher | None = None) -> None:
    """Write one snapshot of the database. `path` gets all of it or is left as it was."""
    with replacing(path) as draft:
        _run_pg_dump(draft, watcher)


def _run_pg_dump(file: Path, watcher: Watcher | None) -> None:
    command = [str(client("pg_dump")), "--format=custom", *_exclusions(), f"--file={file}"]
    with (
        client_connection() as (target, environment),
        subprocess.Popen([*command, *target], stderr=subprocess.PIPE, env=environment) as process,
    ):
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


def _exclusions() -> list[str]:
    """A shared database has other programs' tables, which are not for the site's owner to read."""
    options = [f"--exclude-table-data={table}" for table in LEFT_EMPTY]
    if not is_embedded():
        with connect() as connection:
            options += [
                f"--exclude-table={name}.*" for (name,) in connection.execute(OTHER_SCHEMAS)
            ]
    return options
