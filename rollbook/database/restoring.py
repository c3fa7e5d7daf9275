"""Loading a backup into a database that may be laid out otherwise than the one it came from."""

import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from rollbook.database.clients import client, client_connection, first_line
from rollbook.database.connecting import connect
from rollbook.database.holdings import COPY_END, COPY_START, dump_schema
from rollbook.errors import HostingError

# Extensions stay: on a shared server they may belong to its administrator.
MAKE_ROOM = b"""
DO $$ DECLARE name text; BEGIN
  FOR name IN SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema
  LOOP EXECUTE 'DROP TABLE IF EXISTS ' || name || ' CASCADE'; END LOOP;
  FOR name IN SELECT oid::regprocedure FROM pg_proc
    WHERE pronamespace = quote_ident(current_schema)::regnamespace
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE 'DROP ROUTINE IF EXISTS ' || name || ' CASCADE'; END LOOP;
  FOR name IN SELECT quote_ident(collname) FROM pg_collation
    WHERE collnamespace = quote_ident(current_schema)::regnamespace
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE 'DROP COLLATION IF EXISTS ' || name || ' CASCADE'; END LOOP;
END $$;
CREATE EXTENSION IF NOT EXISTS pg_trgm;
"""
SCHEMAS_HERE = """SELECT quote_ident(current_schema),
    (SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'pg_trgm')"""
# django-pgtrigger keeps this function in `public`, wherever the tables are.
TRIGGER_HELPER = "_pgtrigger_should_ignore"
# A setting that PostgreSQL 15 and 16 lack, and options on columns. Rollbook sets none of those,
# but some servers put in their own, which others refuse.
NOT_PORTABLE = re.compile(r"SET transaction_timeout|ALTER TABLE ONLY .+ ALTER COLUMN \S+ SET \(")
TRIGRAM_CLASS = re.compile(r'(?:(?:"(?:[^"]|"")+"|\w+)\.)?gin_trgm_ops')


@dataclass(frozen=True)
class Move:
    """Schemas, as SQL spells them. A backup names one with everything that it creates."""

    tables_from: str
    tables_to: str
    trigrams_to: str

    def fit(self, script: Iterable[bytes]) -> Iterator[bytes]:
        """The script as this database needs it. Rows pass untouched, whatever they look like."""
        among_rows = False
        for line in script:
            if among_rows:
                among_rows = line != COPY_END
                yield line
            else:
                among_rows = bool(COPY_START.fullmatch(line))
                yield self._fit_sql(line.decode()).encode()

    def _fit_sql(self, line: str) -> str:
        if NOT_PORTABLE.match(line):
            return ""
        if TRIGGER_HELPER in line:
            return line.replace("CREATE FUNCTION", "CREATE OR REPLACE FUNCTION")
        old_home = rf"(?<![\w.]){re.escape(self.tables_from)}\."
        line = re.sub(old_home, lambda _: f"{self.tables_to}.", line)
        return TRIGRAM_CLASS.sub(lambda _: f"{self.trigrams_to}.gin_trgm_ops", line)


def dump_load(path: Path) -> None:
    """Replace the database's contents in one transaction, so a failure changes nothing."""
    move = _move_for(path)
    bare_name = move.tables_from.removeprefix('"').removesuffix('"').replace('""', '"')
    parts = f"--function={TRIGGER_HELPER}(name)", f"--schema={bare_name}"
    apply = [str(client("psql")), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]
    with (
        client_connection() as (target, environment),
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(
            [*apply, *target],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=environment,
        ) as psql,
    ):
        assert psql.stdin
        is_whole = False
        # When psql stops at an error, the pipe breaks and its exit status tells the rest.
        with suppress(BrokenPipeError), psql.stdin:
            psql.stdin.write(b"SET client_min_messages = error; BEGIN;" + MAKE_ROOM)
            is_whole = all(_send(path, part, move, psql.stdin, errors) for part in parts)
            # psql's own --single-transaction would commit the first half of a damaged file.
            if is_whole:
                psql.stdin.write(b"COMMIT; ANALYZE;\n")
        if psql.wait() or not is_whole:
            errors.seek(0)
            raise HostingError(f"Nothing was restored: {first_line(errors.read())}")


def _move_for(path: Path) -> Move:
    with connect() as connection:
        ((tables, trigrams),) = connection.execute(SCHEMAS_HERE)
    return Move(dump_schema(path), tables, trigrams or tables)


def _send(path: Path, part: str, move: Move, target: IO[bytes], errors: IO[bytes]) -> bool:
    """Whether that part of the backup could be read to its end."""
    read = [str(client("pg_restore")), "--no-owner", "--no-acl", "--no-comments", "--file=-"]
    with subprocess.Popen([*read, part, path], stdout=subprocess.PIPE, stderr=errors) as reader:
        assert reader.stdout
        target.writelines(move.fit(reader.stdout))
    return reader.returncode == 0
