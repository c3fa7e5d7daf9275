"""Sending a file while it is still being written."""

import asyncio
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from asgiref.sync import sync_to_async

from accounts.connections import own_connection
from accounts.queues import ARCHIVES
from accounts.turns import reserve_turn, turn_in
from campaigns.temporary import check_temporary_folder

CHUNK_BYTES = 2**16
PAUSE_SECONDS = 0.05


def spooled(write: Callable[[IO[bytes]], None]) -> AsyncIterator[bytes]:
    """What `write` writes, by way of the disk.

    The writer never waits for the reader, so a slow download holds no database connection.
    """
    check_temporary_folder()
    reserve_turn(ARCHIVES)
    return _chunks(write)


async def _chunks(write: Callable[[IO[bytes]], None]) -> AsyncIterator[bytes]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "spool")
        with path.open("wb", buffering=0) as sink, path.open("rb", buffering=0) as source:
            writing = asyncio.create_task(_fill(write, sink))
            while True:
                is_written = writing.done()
                if chunk := source.read(CHUNK_BYTES):
                    yield chunk
                elif is_written:
                    writing.result()
                    return
                else:
                    await asyncio.wait([writing], timeout=PAUSE_SECONDS)


async def _fill(write: Callable[[IO[bytes]], None], sink: IO[bytes]) -> None:
    async with turn_in(ARCHIVES):
        await _write_until_closed(write, sink)


@sync_to_async
def _write_until_closed(write: Callable[[IO[bytes]], None], sink: IO[bytes]) -> None:
    try:
        with own_connection():
            write(sink)
    except ValueError:
        if not sink.closed:  # Closing it is how a reader who has left stops the writer.
            raise
