"""The file itself: JSON objects, one on each line, compressed with gzip."""

import gzip
import json
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from campaigns.archive.records import Json

FORMAT = "rollbook"
VERSION = 2
SUFFIX = ".rollbook"
END = "end"

MOST_GIGABYTES = 2
MOST_BYTES = MOST_GIGABYTES * 2**30
MOST_LINE_MEGABYTES = 8

Progress = Callable[[int, int], None]  # Unpacked bytes: those that are done, and all of them.


class ArchiveError(ValidationError):
    """Why an archive is refused."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        if line:
            reason = f"This archive is inconsistent at line {line:,}. {reason}"
        # A reason may quote the archive, where JSON can spell what is not a character.
        super().__init__({"file": Truncator(reason).chars(400).encode(errors="replace").decode()})


def line_of(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def read_records(
    file: IO[bytes], progress: Progress | None = None, most_bytes: int | None = MOST_BYTES
) -> Iterator[tuple[int, int, Json]]:
    """Each record with its line's number and size, once the file is known to be whole."""
    check_header(file)
    total = unpacked_size(file, most_bytes)
    with _unpacking(file) as unpacked:
        unpacked.readline()
        longest = MOST_LINE_MEGABYTES * 2**20
        for number, line in enumerate(iter(partial(unpacked.readline, longest + 1), b""), start=2):
            if len(line) > longest:
                raise ArchiveError(f"A line holds at most {MOST_LINE_MEGABYTES} MB.", number)
            if (record := _object_in(line)) is None:
                raise ArchiveError("This is not a JSON object.", number)
            if record.get("type") == END:
                if record.get("records") != number - 2 or unpacked.read(1):
                    raise ArchiveError("Records have been added or taken out.", number)
                return
            yield number, len(line), record
            if progress:
                progress(unpacked.tell(), total)
    raise ArchiveError("This archive is incomplete. Download it again.")


def check_header(file: IO[bytes]) -> None:
    """Refuse what is no archive, or too new a one. It reads only the first line."""
    try:
        with _unpacking(file) as unpacked:
            header = _object_in(unpacked.readline(1000)) or {}
    except gzip.BadGzipFile:
        header = {}
    except (EOFError, zlib.error):
        raise _damaged() from None
    version = header.get("version")
    if header.get("format") != FORMAT or type(version) is not int or version < 1:
        raise ArchiveError(f"This is not a campaign archive. Choose a file that ends in {SUFFIX}.")
    if version > VERSION:
        raise ArchiveError(
            f"This archive is from a newer Rollbook: its format is version {version}, and this "
            f"site reads up to {VERSION}. Ask the site’s owner to upgrade."
        )


def unpacked_size(file: IO[bytes], most_bytes: int | None = MOST_BYTES) -> int:
    """Unpacking takes a moment and importing a while, so learn the size and checksum first."""
    try:
        with _unpacking(file) as unpacked:
            size = unpacked.seek(sys.maxsize if most_bytes is None else most_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _damaged() from None
    if most_bytes is not None and size > most_bytes:
        raise ArchiveError(f"An archive holds at most {most_bytes / 2**30:g} GB when unpacked.")
    return size


@contextmanager
def _unpacking(file: IO[bytes]) -> Iterator[gzip.GzipFile]:
    """From the start of the file, which is left rewound."""
    file.seek(0)
    with gzip.GzipFile(fileobj=file, mode="rb") as unpacked:
        yield unpacked
    file.seek(0)


def _damaged() -> ArchiveError:
    return ArchiveError("This archive is damaged or cut short. Download it again.")


def _object_in(line: bytes) -> Json | None:
    try:
        value = json.loads(line)
    except (RecursionError, ValueError):
        return None
    return value if isinstance(value, dict) else None
