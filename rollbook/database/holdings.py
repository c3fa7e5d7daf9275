"""What a backup holds, read from the file itself, whichever release wrote it."""

import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rollbook.database.clients import client, first_line
from rollbook.errors import HostingError

COPY_START = re.compile(rb"COPY (?P<schema>.+)\.(?P<table>\S+) \((?P<columns>.*)\) FROM stdin;\n")
COPY_END = b"\\.\n"
NULL = "\\N"


class UnreadableBackupError(HostingError):
    pass


@dataclass(frozen=True)
class Holdings:
    accounts: int
    campaigns: int
    rolls: int

    def __str__(self) -> str:
        counts = {"account": self.accounts, "campaign": self.campaigns, "roll": self.rolls}
        parts = (f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())
        return "{}, {} and {}".format(*parts)


@dataclass(frozen=True)
class Table:
    schema: str  # As SQL spells it, in quotes if it needs them.
    name: str
    columns: list[str]

    def read(self, line: bytes) -> dict[str, str]:
        """A damaged file gives garbled rows before pg_restore notices, so any line will do."""
        values = line.decode(errors="replace").removesuffix("\n").split("\t")
        return defaultdict(str, zip(self.columns, values, strict=False))


def dump_holdings(path: Path) -> Holdings:
    counts = Counter(
        table.name
        for table, line in _rows(path, "accounts_user", "campaigns_campaign", "rolls_roll")
        if table.name != "accounts_user" or table.read(line)["deleted_at"] == NULL
    )
    return Holdings(counts["accounts_user"], counts["campaigns_campaign"], counts["rolls_roll"])


def dump_migrations(path: Path) -> set[tuple[str, str]]:
    """The migrations that the database had when this backup was made."""
    return {(row["app"], row["name"]) for _, row in _migration_rows(path)}


def dump_schema(path: Path) -> str:
    """Where the site's tables were."""
    return next(table.schema for table, row in _migration_rows(path) if row["app"] == "accounts")


def _migration_rows(path: Path) -> list[tuple[Table, dict[str, str]]]:
    rows = [(table, table.read(line)) for table, line in _rows(path, "django_migrations")]
    if not any(row["app"] == "accounts" for _, row in rows):
        raise UnreadableBackupError(f"{path} is a backup of something other than Rollbook.")
    return rows


def _rows(path: Path, *tables: str) -> Iterator[tuple[Table, bytes]]:
    wanted = [f"--table={name}" for name in tables]
    command = [str(client("pg_restore")), "--data-only", *wanted, "--file=-", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as reader:
        assert reader.stdout
        assert reader.stderr
        table = None
        for line in reader.stdout:
            if line == COPY_END:
                table = None
            elif table:
                yield table, line
            elif start := COPY_START.fullmatch(line):
                schema, name, columns = (part.decode() for part in start.groups())
                table = Table(schema, name, columns.split(", "))
        cause = first_line(reader.stderr.read())
    if reader.returncode:
        raise UnreadableBackupError(f"{path} is not a whole Rollbook backup: {cause}")
