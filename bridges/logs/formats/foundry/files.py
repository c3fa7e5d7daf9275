"""The two files that hold Foundry's records: `messages.db`, and the dump from its console."""

import json
import re
from codecs import getreader
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import IO, Any

from bridges.logs.formats.foundry.records import found_in
from bridges.logs.messages import Deletion, Found, Unreadable

RECORD_MEGABYTES = 8  # A picture that is pasted into the chat can be stored in its message.
LONGEST_RECORD = RECORD_MEGABYTES * 2**20
CHUNK_BYTES = 2**18
DECODER = json.JSONDecoder(strict=False)
ID = re.compile(rb'"_id"\s*:\s*"([\w-]{1,64})"')
BETWEEN_RECORDS = re.compile(r"[\s,]*")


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
        elif text := line.decode(errors="replace").lstrip("\ufeff").strip():
            try:
                record = DECODER.decode(text)
            except (RecursionError, ValueError):
                yield from _withdrawn_by(line)
                yield Unreadable(where, "It is damaged or cut short.")
            else:
                if not _is_housekeeping(record):
                    yield found_in(record, where)


def _is_unfinished(line: bytes) -> bool:
    return len(line) == LONGEST_RECORD and not line.endswith(b"\n")


def _withdrawn_by(line: bytes) -> Iterator[Deletion]:
    """A line that cannot be read may be the one that made its message private."""
    return (Deletion(found.decode()) for found in ID.findall(line))


def _is_housekeeping(record: object) -> bool:
    return isinstance(record, dict) and ("$$indexCreated" in record or "$$indexRemoved" in record)


def read_dump(file: IO[bytes]) -> Iterator[Found]:
    """One JSON array of records."""
    records = records_of_dump(file)
    for number in count(1):
        try:
            record = next(records)
        except StopIteration:
            return
        except (RecursionError, ValueError):
            why = f"The file is damaged or cut short here, or this is over {RECORD_MEGABYTES} MB."
            yield Unreadable(f"Message {number:,} and any after it", why)
            return
        yield found_in(record, f"Message {number:,}")


def records_of_dump(file: IO[bytes]) -> Iterator[Any]:
    """The array's entries, through a window that grows only until the next one fits.

    ijson would give up on the whole file at half an emoji, which a browser can write.
    """
    reader = getreader("utf-8-sig")(file, errors="replace")
    text, at = reader.read(CHUNK_BYTES).lstrip().removeprefix("["), 0
    while True:
        at = gap.end() if (gap := BETWEEN_RECORDS.match(text, at)) else at
        if text.startswith("]", at):
            return
        try:
            record, at = DECODER.raw_decode(text, at)
        except ValueError:
            held = len(text) - at
            if held > LONGEST_RECORD or not (more := reader.read(max(held, CHUNK_BYTES))):
                raise
            text, at = text[at:] + more, 0
        else:
            yield record
