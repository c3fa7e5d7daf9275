"""The file itself: JSON objects, one on each line, compressed with gzip."""

import gzip
import sys
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from io import BufferedIOBase, BufferedReader
from typing import IO

import orjson
from django.core.exceptions import ValidationError
from django.utils.text import Truncator, get_text_list

from accounts.tasks.kinds import Progress
from campaigns.archive.records import RECORDS, Json
from rollbook.archive.long_lines import LongLine

FORMAT = "rollbook"
VERSION = 2
SUFFIX = ".rollbook"
SIGNATURE = b"\x1f\x8b"  # gzip's.
END = "end"
BUFFER_BYTES = 2**18  # zlib is quickest on large pieces.

MOST_GIGABYTES = 2
MOST_BYTES = MOST_GIGABYTES * 2**30
MOST_HEADER_BYTES = 1000
MOST_LINE_MEGABYTES = 8  # Not counting the lists that a record declares `Unlimited`.
# A page loads a roll with all of its notes, so an upload can bring only so many flooded ones.
HEAVY_LINE_MEGABYTES, MOST_HEAVY_MEGABYTES = 1, 128
FOR_THE_HOST = "The site’s owner can import a larger archive with “rollbook import”."


class ArchiveError(ValidationError):
    """Why an archive is refused."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        if line:
            reason = f"This archive is inconsistent at line {line:,}. {reason}"
        # A reason may quote the archive, where JSON can spell what is not a character.
        super().__init__({"file": Truncator(reason).chars(400).encode(errors="replace").decode()})


def line_of(value: Json) -> bytes:
    return _encoded(value) + b"\n"


def long_line_of(value: Json, lists: Mapping[str, Iterable[Json]]) -> Iterator[bytes]:
    """The same in pieces, with these lists as its last fields."""
    yield _encoded(value).removesuffix(b"}")
    for name, entries in lists.items():
        yield b",%s:[" % _encoded(name)
        for number, entry in enumerate(entries):
            yield b"," * bool(number) + _encoded(entry)
        yield b"]"
    yield b"}\n"


def read_records(
    file: IO[bytes], progress: Progress | None = None, most_bytes: int | None = MOST_BYTES
) -> Iterator[tuple[int, Json]]:
    """Each record with its line's number, once the file is known to be whole.

    Use a record before asking for the next. Progress is in unpacked bytes. Without `most_bytes`,
    the limits of an upload are lifted.
    """
    check_header(file)
    total, longest = unpacked_size(file, most_bytes), MOST_LINE_MEGABYTES * 2**20
    files = [name for name, each in RECORDS.items() if each.is_a_file]
    with _unpacking(file) as packed, BufferedReader(packed, BUFFER_BYTES) as unpacked:
        done, heavy = len(unpacked.readline(MOST_HEADER_BYTES)), 0
        for number, line in enumerate(iter(partial(unpacked.readline, longest + 1), b""), start=2):
            with ExitStack() as spools:
                is_long = len(line) > longest
                record = (
                    _long_record(unpacked, line, number, spools) if is_long else _object_in(line)
                )
                if record is None:
                    raise ArchiveError("This is not a JSON object.", number)
                if record.get("type") == END:
                    if record.get("records") != number - 2 or unpacked.read(1):
                        raise ArchiveError("Records have been added or taken out.", number)
                    return
                size = unpacked.tell() - done if is_long else len(line)
                if size > HEAVY_LINE_MEGABYTES * 2**20 and record.get("type") not in files:
                    heavy += size
                if most_bytes is not None and heavy > MOST_HEAVY_MEGABYTES * 2**20:
                    raise _too_heavy()
                yield number, record
            done += size
            if progress:
                progress(done, total)
    raise ArchiveError("This archive is incomplete. Download it again.")


def _long_record(unpacked: BufferedIOBase, start: bytes, number: int, spools: ExitStack) -> Json:
    unlimited = sorted({name for each in RECORDS.values() for name in each().unlimited_parts})
    try:
        line = LongLine(unpacked, start)
        return line.read(unlimited, MOST_LINE_MEGABYTES * 2**20, spools)
    except (RecursionError, ValueError):
        raise ArchiveError(
            f"A line holds at most {MOST_LINE_MEGABYTES} MB, apart from well-formed lists of "
            f"{get_text_list(unlimited, 'and')}.",
            number,
        ) from None


def check_header(file: IO[bytes]) -> int:
    """Refuse what is no archive, or too new a one, and give its version. It reads one line."""
    try:
        with _unpacking(file) as unpacked:
            header = _object_in(unpacked.readline(MOST_HEADER_BYTES)) or {}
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
    return version


def unpacked_size(file: IO[bytes], most_bytes: int | None = MOST_BYTES) -> int:
    """Unpacking takes a moment and importing a while, so learn the size and checksum first."""
    try:
        with _unpacking(file) as unpacked:
            size = unpacked.seek(sys.maxsize if most_bytes is None else most_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _damaged() from None
    if most_bytes is not None and size > most_bytes:
        most = most_bytes / 2**30
        raise ArchiveError(f"An upload holds at most {most:g} GB when unpacked. {FOR_THE_HOST}")
    return size


@contextmanager
def _unpacking(file: IO[bytes]) -> Iterator[gzip.GzipFile]:
    """From the start of the file, which is left rewound."""
    file.seek(0)
    with gzip.GzipFile(fileobj=file, mode="rb") as unpacked:
        yield unpacked
    file.seek(0)


def _too_heavy() -> ArchiveError:
    return ArchiveError(
        f"An upload holds at most {MOST_HEAVY_MEGABYTES} MB in records of over "
        f"{HEAVY_LINE_MEGABYTES} MB, such as rolls with hundreds of long notes. {FOR_THE_HOST}"
    )


def _damaged() -> ArchiveError:
    return ArchiveError("This archive is damaged or cut short. Download it again.")


def _encoded(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z)


def _object_in(line: bytes) -> Json | None:
    try:
        value = orjson.loads(line.removeprefix(BOM_UTF8))
    except orjson.JSONDecodeError:
        return None
    return value if isinstance(value, dict) else None
