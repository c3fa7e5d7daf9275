"""Backup files: PostgreSQL's own archives, written by pg_dump and read by pg_restore."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from rollbook.database.address import database_url
from rollbook.database.programs import program
from rollbook.errors import HostingError

SIGNATURE = b"PGDMP"
DRAFT_SUFFIX = ".partial"

# Extensions stay: on a shared server they may belong to its administrator.
DROP_EVERYTHING = b"""
DO $$ DECLARE name text; BEGIN
  FOR name IN SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema
  LOOP EXECUTE 'DROP TABLE IF EXISTS ' || name || ' CASCADE'; END LOOP;
  FOR name IN SELECT oid::regprocedure FROM pg_proc
    WHERE pronamespace = current_schema::regnamespace
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE 'DROP ROUTINE IF EXISTS ' || name || ' CASCADE'; END LOOP;
  FOR name IN SELECT quote_ident(collname) FROM pg_collation
    WHERE collnamespace = current_schema::regnamespace
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE 'DROP COLLATION IF EXISTS ' || name || ' CASCADE'; END LOOP;
END $$;
"""


def dump_write(path: Path) -> None:
    """Write one snapshot of the database. `path` gets all of it or is left as it was."""
    target, environment = _connection()
    # With no events to resume from, a table that stayed open reloads after a restore.
    command = [str(program("pg_dump")), "--format=custom", "--exclude-table-data=campaigns_event"]
    try:
        handle, draft = tempfile.mkstemp(prefix=".", suffix=DRAFT_SUFFIX, dir=path.parent)
        os.close(handle)
        try:
            result = subprocess.run(
                [*command, *target, f"--file={draft}"], capture_output=True, env=environment
            )
            if result.returncode:
                raise HostingError(f"Could not back the database up: {_first_line(result.stderr)}")
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise HostingError(f"Cannot write {path} ({error.strerror}).") from error


def dump_migrations(path: Path) -> set[tuple[str, str]]:
    """The migrations that the database had when this backup was made."""
    result = subprocess.run(
        [program("pg_restore"), "--data-only", "--table=django_migrations", "--file=-", path],
        capture_output=True,
    )
    if result.returncode:
        raise HostingError(f"{path} is not a whole Rollbook backup: {_first_line(result.stderr)}")
    rows = [line.split("\t") for line in result.stdout.decode().splitlines() if "\t" in line]
    migrations = {(app, name) for _, app, name, _ in rows}
    if not any(app == "accounts" for app, _ in migrations):
        raise HostingError(f"{path} is a backup of something other than Rollbook.")
    return migrations


def dump_load(path: Path) -> None:
    """Replace the database's contents in one transaction, so a failure changes nothing."""
    target, environment = _connection()
    read = [str(program("pg_restore")), "--no-owner", "--no-acl", "--no-comments", "--file=-"]
    apply = [str(program("psql")), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", *target]
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen([*read, path], stdout=subprocess.PIPE, stderr=errors) as reader,
        subprocess.Popen(
            apply, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors, env=environment
        ) as psql,
    ):
        assert reader.stdout
        assert psql.stdin
        # When psql stops at an error, the pipe breaks and its exit status tells the rest.
        with suppress(BrokenPipeError), psql.stdin:
            psql.stdin.write(b"SET client_min_messages = error; BEGIN;" + DROP_EVERYTHING)
            _copy_script(reader.stdout, psql.stdin)
            # psql's own --single-transaction would commit the first half of a damaged file.
            if reader.wait() == 0:
                psql.stdin.write(b"COMMIT; ANALYZE;\n")
        if psql.wait() or reader.wait():
            errors.seek(0)
            raise HostingError(f"Nothing was restored: {_first_line(errors.read())}")


def _copy_script(source: IO[bytes], target: IO[bytes]) -> None:
    """Copy the script, less the one opening setting that PostgreSQL 15 and 16 lack."""
    for line in source:
        if line.startswith(b"SET transaction_timeout"):
            break
        target.write(line)
    shutil.copyfileobj(source, target)


def _connection() -> tuple[list[str], dict[str, str]]:
    """Arguments and environment for a client. Anyone may read arguments, so no password."""
    parts = conninfo_to_dict(database_url())
    environment = dict(os.environ)
    if password := parts.pop("password", None):
        environment["PGPASSWORD"] = str(password)
    return ["--no-password", f"--dbname={make_conninfo('', **parts)}"], environment


def _first_line(output: bytes) -> str:
    return output.decode(errors="replace").partition("\n")[0] or "it was interrupted"
