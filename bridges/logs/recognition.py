"""Which kind of file this is, from its content. Its name says nothing."""

import codecs
import os
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO

from bridges.logs import refusals
from bridges.logs.formats.foundry import files
from bridges.logs.formats.foundry import signs as foundry
from bridges.logs.formats.foundry.array import records_of_dump
from bridges.logs.formats.roll20 import archive
from bridges.logs.formats.roll20 import signs as roll20
from bridges.logs.messages import Found
from bridges.logs.refusals import LogError

LOOKED_AT = 2**19
GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"


@dataclass(frozen=True)
class Format:
    tool: str
    key: str  # Begins each `told_id`, so a tool's two kinds of file add nothing to each other.
    read: Callable[[IO[bytes]], Iterator[Found]]
    # A quick count of its messages, which may fall short.
    has_more_than: Callable[[IO[bytes], int], bool]
    if_empty: str  # What to try instead.


ROLL20 = Format(
    "Roll20", "roll20", archive.read_archive, archive.has_more_than, refusals.SAVE_THE_PAGE
)
FOUNDRY_DATABASE = Format(
    "Foundry VTT",
    "foundry",
    files.read_database,
    partial(files.has_more_than, files.records_of_database),
    refusals.GET_THE_DUMP,
)
FOUNDRY_DUMP = Format(
    "Foundry VTT",
    "foundry",
    files.read_dump,
    partial(files.has_more_than, records_of_dump),
    refusals.GET_THE_DUMP,
)


def recognise(file: IO[bytes]) -> Format:
    """Raises a `LogError` that says what else it is. It reads little, and rewinds the file."""
    size = size_of(file)
    if size > refusals.LOG_MEGABYTES * 2**20:
        raise refusals.too_large()
    file.seek(max(size - LOOKED_AT, 0))
    end = file.read(LOOKED_AT)
    file.seek(0)
    raw = file.read(LOOKED_AT)
    file.seek(0)
    if reason := _why_not_text(raw, end):
        raise LogError(reason)
    # Foundry's files are asked about first, since a message in one can quote any HTML.
    start = raw.removeprefix(codecs.BOM_UTF8).lstrip()
    if foundry.is_dump(start):
        return FOUNDRY_DUMP
    if foundry.is_database(start):
        return FOUNDRY_DATABASE
    if reason := _why_not_a_page(start):
        raise LogError(reason)
    # A page that was saved with its styles can have a head longer than what is looked at.
    if roll20.is_archive(start) or (start.startswith(b"<") and size > LOOKED_AT):
        return ROLL20
    raise LogError(refusals.PASTED_TEXT if roll20.is_pasted_text(start) else refusals.UNKNOWN)


def size_of(file: IO[bytes]) -> int:
    file.seek(0, os.SEEK_END)
    size = file.tell()
    file.seek(0)
    return size


def _why_not_text(start: bytes, end: bytes) -> str | None:
    if foundry.is_of_leveldb(start, end):
        return refusals.LEVELDB
    if start.startswith(GZIP) and b'"rollbook"' in _first_unpacked(start):
        return refusals.CAMPAIGN_ARCHIVE
    if start.startswith((GZIP, ZIP)):
        return refusals.PACKED
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return refusals.UTF_16
    return None


def _why_not_a_page(start: bytes) -> str | None:
    if not start:
        return refusals.EMPTY
    if roll20.is_web_archive(start):
        return refusals.WEB_ARCHIVE
    if foundry.is_text_export(start):
        return refusals.TEXT_EXPORT
    if foundry.is_rearranged(start):
        return refusals.REARRANGED
    if foundry.is_other_database(start):
        return refusals.OTHER_DATABASE
    return None


def _first_unpacked(start: bytes) -> bytes:
    try:
        return zlib.decompressobj(wbits=zlib.MAX_WBITS | 16).decompress(start, 100)
    except zlib.error:
        return b""
