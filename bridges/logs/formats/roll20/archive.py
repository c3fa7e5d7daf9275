"""Choosing which of a page's two shapes to read."""

from collections.abc import Iterator
from typing import IO

from bridges.logs.formats.roll20.drawn.page import read_drawn
from bridges.logs.formats.roll20.msgdata.script import read_msgdata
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
