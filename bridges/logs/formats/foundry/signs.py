"""Telling Foundry's files by their first and last bytes."""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import islice

from bridges.logs.formats.foundry.array import records_of_dump
from bridges.logs.formats.foundry.files import record_on
from bridges.logs.formats.foundry.records import is_message

RECORDS_TRIED = 200
MESSAGE_FIELD = re.compile(rb'"speaker"\s*:\s*\{|"whisper"\s*:\s*\[')
DOCUMENT_FIELD = re.compile(rb'"_id"\s*:\s*"\w{16}"|^\{"(?:name|explored)":')
# An array, or a database whose records have been indented, which is read in the same way.
DUMP = re.compile(rb'\[\s*(?:[{\]]|null)|\{\r?\n[ \t]+"')
# `[3/18/2023, 5:45:20 PM] Ilse`, in any order of day and month.
TEXT_ENTRY = re.compile(rb"\[\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}[^\]\n]{0,12}\d[:.]\d\d[^\]\n]*\]")

TABLE_ENDING = bytes.fromhex("57fb808b247547db")  # Of an `.ldb` file.
# `CURRENT`, `LOG`, `MANIFEST-…`, and the first key in a `.log` file.
LEVELDB_START = re.compile(
    rb"MANIFEST-\d+\s*\Z|\d{4}/\d\d/\d\d-\d\d:\d\d:\d\d\.\d+ [0-9a-f]+ "
    rb"|.{7,9}leveldb\.|.{0,32}\x00.{0,8}![a-z.]+!\w{16}",
    re.DOTALL,
)
LEVELDB_NAME = re.compile(rb"\d{6}\.ldb|MANIFEST-\d{6}")


def is_dump(start: bytes) -> bool:
    if not DUMP.match(start):
        return False
    entries = islice(records_of_dump(BytesIO(start)), RECORDS_TRIED)
    records = [each for each in entries if isinstance(each, dict)]
    return start[1:].strip() == b"]" or _are_messages(records, start)


def is_database(start: bytes) -> bool:
    """Its first line may be damaged, as any other may."""
    if start.startswith(b"<"):
        return False
    lines = start.split(b"\n", RECORDS_TRIED)[:RECORDS_TRIED]
    records = [record for line in lines if isinstance(record := record_on(line), dict)]
    is_one_record_a_line = records or (start.startswith(b'{"') and b"}\r{" not in start)
    return bool(is_one_record_a_line) and _are_messages(records, start)


def is_rearranged(start: bytes) -> bool:
    """Ask this only of what is neither a dump nor a database."""
    return not start.startswith(b"<") and bool(MESSAGE_FIELD.search(start))


def is_other_database(start: bytes) -> bool:
    return start.startswith((b"{", b"[")) and bool(DOCUMENT_FIELD.search(start))


def is_text_export(start: bytes) -> bool:
    return bool(TEXT_ENTRY.match(start))


def is_of_leveldb(start: bytes, end: bytes) -> bool:
    """One of the folder's files, or a zip or tar that names them."""
    is_bundle = start.startswith(b"PK") or start[257:262] == b"ustar"
    if is_bundle and (LEVELDB_NAME.search(start) or LEVELDB_NAME.search(end)):
        return True
    return end.endswith(TABLE_ENDING) or bool(LEVELDB_START.match(start))


def _are_messages(records: Sequence[object], start: bytes) -> bool:
    """With a picture in it, the first record may be longer than all that is looked at."""
    if not records:
        return bool(MESSAGE_FIELD.search(start))
    return any(map(is_message, records)) or all(map(_is_deletion, records))


def _is_deletion(record: object) -> bool:
    return isinstance(record, dict) and "$$deleted" in record
