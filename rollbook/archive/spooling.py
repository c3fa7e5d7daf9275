"""Sending a file while it is still being written."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from tempfile import TemporaryFile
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
    # It has no name, so a site that is stopped or killed leaves no campaign lying about.
    with TemporaryFile(buffering=0) as spool:
        writing, sent = asyncio.create_task(_fill(write, spool)), 0
        while True:
            is_written = writing.done()
            if chunk := os.pread(spool.fileno(), CHUNK_BYTES, sent):
                sent += len(chunk)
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
