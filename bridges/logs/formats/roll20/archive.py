"""Choosing which of a page's two shapes to read."""

from collections.abc import Iterator
from typing import IO

from bridges.logs.formats.roll20.drawn.page import drawn_ids, read_drawn
from bridges.logs.formats.roll20.msgdata.script import msgdata_ids, read_msgdata
from bridges.logs.messages import Found


def read_archive(file: IO[bytes]) -> Iterator[Found]:
    """`file` must be seekable. Where it has both shapes, `msgdata` says more about each message."""
    start = file.tell()
    from_script = read_msgdata(file)
    if first := next(from_script, None):
        yield first
        yield from from_script
    else:
        file.seek(start)
        yield from read_drawn(file)


def has_more_than(file: IO[bytes], most: int) -> bool:
    """Far quicker than reading the messages. Only a file near the limit has its ids kept."""
    start = file.tell()
    for ids_in in (msgdata_ids, drawn_ids):
        file.seek(start)
        if count := sum(1 for _ in ids_in(file)):
            file.seek(start)
            return count > most and _has_more_distinct(ids_in(file), most)
    return False


def _has_more_distinct(ids: Iterator[bytes], most: int) -> bool:
    seen = set()
    for message_id in ids:
        seen.add(hash(message_id))
        if len(seen) > most:
            return True
    return False
