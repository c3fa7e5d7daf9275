"""A log's messages, waiting on disk: a file is in no order, and too large to sort in memory."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import orjson

from bridges.logs.messages import Message, Unreadable
from bridges.logs.packing import packed, unpacked

# A row without a moment is one that could not be read. Its `rowid` is its place in the file.
SCHEMA = """
    PRAGMA journal_mode = OFF;
    CREATE TABLE found (id TEXT UNIQUE, at REAL, body BLOB);
    CREATE INDEX in_order ON found (at);
"""


class Spool:
    """Holds the last word on each id, in the place of the first."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.rows = 0
        self._database = database
        database.executescript(SCHEMA)

    def keep(self, message: Message) -> None:
        self._put(message.id, message.at.timestamp(), packed(message))

    def keep_unreadable(self, where: str, why: str, message_id: str | None) -> None:
        self._put(message_id, None, orjson.dumps((where, why)))

    def _put(self, message_id: str | None, at: float | None, body: bytes) -> None:
        execute, row = self._database.execute, (at, body, message_id)
        if execute("INSERT OR IGNORE INTO found (at, body, id) VALUES (?, ?, ?)", row).rowcount:
            self.rows += 1
        else:
            execute("UPDATE found SET at = ?, body = ? WHERE id = ?", row)

    def delete(self, message_id: str) -> None:
        deleted = self._database.execute("DELETE FROM found WHERE id = ?", [message_id])
        self.rows -= deleted.rowcount

    def counts(self) -> tuple[int, int]:
        """How many could be read, and how many could not."""
        read, found = self._database.execute("SELECT count(at), count(*) FROM found").fetchone()
        return read, found - read

    def unreadable(self, most: int) -> list[Unreadable]:
        query = "SELECT body FROM found WHERE at IS NULL ORDER BY rowid LIMIT ?"
        return [Unreadable(*orjson.loads(row[0])) for row in self._database.execute(query, [most])]

    def __iter__(self) -> Iterator[Message]:
        query = "SELECT body FROM found WHERE at IS NOT NULL ORDER BY at, rowid"
        return (unpacked(body) for (body,) in self._database.execute(query))


@contextmanager
def spooling() -> Iterator[Spool]:
    try:
        # Without a name it is a temporary file, which even a killed site does not leave behind.
        with closing(sqlite3.connect("")) as database:
            yield Spool(database)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise OSError(errno.ENOSPC, str(error)) from error
        raise
