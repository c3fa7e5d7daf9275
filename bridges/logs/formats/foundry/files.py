"""The two files that hold Foundry's records: `messages.db`, and the dump from its console."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any

from bridges.logs.formats.foundry.array import (
    CHUNK_BYTES,
    DECODER,
    LONGEST_RECORD,
    RECORD_MEGABYTES,
    Gap,
    records_of_dump,
)
from bridges.logs.formats.foundry.records import found_in
from bridges.logs.messages import DAMAGED, NOT_UTF_8, Deletion, Found, Unreadable

ID = re.compile(rb'"_id"\s*:\s*"([\w-]{1,64})"')


def read_database(file: IO[bytes]) -> Iterator[Found]:
    """NeDB has a record on each line, and adds another line for each edit or deletion."""
    next_piece = partial(file.readline, LONGEST_RECORD)
    for number, line in enumerate(iter(next_piece, b""), start=1):
        where = f"Line {number:,}"
        if _is_unfinished(line):
            yield from _withdrawn_by(line)
            while _is_unfinished(line):
                yield from _withdrawn_by(line := next_piece())
            yield Unreadable(where, f"It is over {RECORD_MEGABYTES} MB long.")
        elif line.removeprefix(BOM_UTF8).strip():
            try:
                record = _parsed(line)
            except (RecursionError, ValueError) as error:
                yield from _withdrawn_by(line)
                yield Unreadable(where, NOT_UTF_8 if isinstance(error, UnicodeError) else DAMAGED)
            else:
                if not _is_housekeeping(record):
                    yield found_in(record, where)


def records_of_database(file: IO[bytes]) -> Iterator[Any]:
    """Only those that can be read."""
    return filter(None, map(record_on, iter(partial(file.readline, LONGEST_RECORD), b"")))


def record_on(line: bytes) -> Any:
    try:
        return _parsed(line)
    except (RecursionError, ValueError):
        return None


def _parsed(line: bytes) -> Any:
    return DECODER.decode(line.removeprefix(BOM_UTF8).decode())


def _is_unfinished(line: bytes) -> bool:
    return len(line) == LONGEST_RECORD and not line.endswith(b"\n")


def _withdrawn_by(line: bytes) -> Iterator[Deletion]:
    """A line that cannot be read may be the one that made its message private."""
    return (Deletion(found.decode()) for found in ID.findall(line))


def _is_housekeeping(record: object) -> bool:
    return isinstance(record, dict) and ("$$indexCreated" in record or "$$indexRemoved" in record)


def read_dump(file: IO[bytes]) -> Iterator[Found]:
    """One JSON array of records, or records that simply follow each other."""
    for number, record in enumerate(records_of_dump(file), start=1):
        where = f"Message {number:,}"
        if isinstance(record, Gap):
            yield Unreadable(where, record.value)
        elif not _is_housekeeping(record):
            yield found_in(record, where)


def has_more_than(
    records_of: Callable[[IO[bytes]], Iterator[Any]], file: IO[bytes], most: int
) -> bool:
    """Far quicker than reading the messages. Nearly every file is cleared without parsing."""
    if sum(chunk.count(b"_id") + 1 for chunk in iter(partial(file.read, CHUNK_BYTES), b"")) <= most:
        return False
    file.seek(0)
    standing: set[int] = set()
    for record in records_of(file):
        if isinstance(record, dict) and isinstance(record_id := record.get("_id"), str):
            change = standing.discard if record.get("$$deleted") else standing.add
            change(hash(record_id))
            if len(standing) > most:
                return True
    return False
