"""Cutting a stream where each message begins, so that no message can spoil the next."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO

MESSAGE_MEGABYTES = 2
LONGEST_PIECE = MESSAGE_MEGABYTES * 2**20
CHUNK_BYTES = 2**16
OVERLAP = 1_000  # More than any pattern matches, so that one is found across two chunks.


def chunks_of(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, CHUNK_BYTES), b"")


def pieces_of(chunks: Iterable[bytes], beginning: re.Pattern[bytes]) -> Iterator[bytes]:
    """What precedes the first `beginning`, and then what runs from each to the next.

    Only the first `LONGEST_PIECE` bytes of a piece are kept.
    """
    kept = bytearray()
    window, searched = b"", 0
    for chunk in chunks:
        window += chunk
        taken = 0
        for found in beginning.finditer(window, searched):
            kept += window[taken : found.start()]
            yield bytes(kept[:LONGEST_PIECE])
            kept.clear()
            taken, searched = found.span()
        settled = max(taken, len(window) - OVERLAP)
        if len(kept) < LONGEST_PIECE:
            kept += window[taken:settled]
        window, searched = window[settled:], max(searched - settled, 0)
    yield bytes((kept + window)[:LONGEST_PIECE])


def matches_in(chunks: Iterable[bytes], pattern: re.Pattern[bytes]) -> Iterator[bytes]:
    """The pattern's group in each match. One near the end of a chunk comes twice."""
    end = b""
    for chunk in chunks:
        yield from pattern.findall(end + chunk)
        end = chunk[-OVERLAP:]
