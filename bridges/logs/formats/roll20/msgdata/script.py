"""Finding each `var msgdata = "…"` in a file, and the records in it."""

import json
import re
import string
from binascii import a2b_base64
from collections.abc import Iterator
from io import SEEK_CUR
from itertools import islice
from typing import IO

from bridges.logs.formats.roll20.errors import unreadable, why_unfinished
from bridges.logs.formats.roll20.msgdata.records import found_in
from bridges.logs.formats.roll20.pieces import OVERLAP, matches_in, pieces_of
from bridges.logs.messages import Found, Unreadable

MOST_PAGES = 20_000
STEP_BYTES = 2**13  # Small, since what is read past a match is read again.
ASSIGNMENT = re.compile(rb"""msgdata\s{0,20}=\s{0,20}["']""")
QUOTE = re.compile(rb"""["']""")
NOT_BASE_64 = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}+/".encode()))
# A key that is one of Roll20's ids, or that has a message's time under it. No string can hold this,
# because a string's quotes are escaped.
RECORD = re.compile(rb'"(?:-[-\w]{1,64}+": ?\{|[-\w]{1,64}+": ?\{"\.priority")')
WHOLE_ID = re.compile(rb'"(-[-\w]{19})": ?\{')
KEY = re.compile(r'"([^"\\]*)"\s*:\s*')
BETWEEN_RECORDS = re.compile(r"(?:[\s,\[\]{}]|null)*+")
DECODER = json.JSONDecoder(strict=False)


def read_msgdata(file: IO[bytes]) -> Iterator[Found]:
    """Several pages may have been pasted together. A file without the script yields nothing."""
    pages = _pages(file)
    for chunks in islice(pages, MOST_PAGES):
        yield from _found_in_json(chunks)
    if next(pages, None):
        yield Unreadable("The rest of the file", f"It holds more than {MOST_PAGES:,} pages.")


def msgdata_ids(file: IO[bytes]) -> Iterator[bytes]:
    """Quickly, and with repeats."""
    for chunks in islice(_pages(file), MOST_PAGES):
        yield from matches_in(chunks, WHOLE_ID)


def _pages(file: IO[bytes]) -> Iterator[Iterator[bytes]]:
    """The JSON of each, which must be read to its end before the next is asked for."""
    start = file.tell()
    is_in_script = b"<" not in file.read(OVERLAP)  # Someone may have saved only the script's line.
    file.seek(start)
    while _seek_assignment(file, is_in_script):
        yield _decoded(file)
        is_in_script = True


def _seek_assignment(file: IO[bytes], is_in_script: bool) -> bool:
    """Moves to just after the next one's quote. A player who types the same words makes none."""
    window = b""
    while chunk := file.read(STEP_BYTES):
        window = window[-OVERLAP:] + chunk
        while found := ASSIGNMENT.search(window):
            is_in_script = _ends_in_script(window[: found.start()], is_in_script)
            window = window[found.end() :]
            if is_in_script:
                file.seek(-len(window), SEEK_CUR)
                return True
        is_in_script = _ends_in_script(window, is_in_script)
    return False


def _ends_in_script(html: bytes, began_in_script: bool) -> bool:
    html = html.lower()
    opened, closed = html.rfind(b"<script"), html.rfind(b"</script")
    return began_in_script if opened == closed else opened > closed


def _decoded(file: IO[bytes]) -> Iterator[bytes]:
    """The string from here to its closing quote, where the file is left."""
    left_over, quote = b"", None
    while not quote and (chunk := file.read(STEP_BYTES)):
        if quote := QUOTE.search(chunk):
            file.seek(quote.end() - len(chunk), SEEK_CUR)
            chunk = chunk[: quote.start()]
        digits = left_over + chunk.translate(None, NOT_BASE_64)
        whole = len(digits) - len(digits) % 4
        left_over = digits[whole:]
        yield a2b_base64(digits[:whole])
    if len(left_over) > 1:
        yield a2b_base64(left_over + b"==")


def _found_in_json(chunks: Iterator[bytes]) -> Iterator[Found]:
    """It is a list of objects, each of which maps ids to records.

    A streaming parser would stop for good at the first damage, so each record is parsed alone.
    """
    piece, found = b"", None
    for piece in pieces_of(chunks, RECORD):
        for found in _found_in_piece(piece):
            yield found
    if piece and not piece.rstrip().endswith(b"]") and not isinstance(found, Unreadable):
        yield Unreadable("The end of the archive", "It is cut short, so messages may be missing.")


def _found_in_piece(piece: bytes) -> Iterator[Found]:
    """One record, and any that follow it without looking like one."""
    text, at = piece.decode(errors="replace"), 0
    while (gap := BETWEEN_RECORDS.match(text, at)) and gap.end() < len(text):
        if not (key := KEY.match(text, gap.end())):
            yield Unreadable("A part of the archive", why_unfinished(piece))
            return
        try:
            record, at = DECODER.raw_decode(text, key.end())
        except (RecursionError, ValueError):
            yield unreadable(key[1], why_unfinished(piece))
            return
        yield found_in(key[1], record)
