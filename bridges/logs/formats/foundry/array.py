"""The entries of a JSON array that is too large to hold.

A streaming parser stops for good at the first damage, or at half an emoji, which a browser can
write. So each entry is parsed alone.
"""

import json
import re
from codecs import getreader
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from typing import IO, Any

from bridges.logs import messages
from bridges.logs.formats.foundry.records import is_message

RECORD_MEGABYTES = 8  # A picture that is pasted into the chat can be stored in its message.
LONGEST_RECORD = RECORD_MEGABYTES * 2**20
CHUNK_BYTES = 2**18
MOST_FAILURES = 200  # Each one costs a pass over the window.
DECODER = json.JSONDecoder(strict=False)
BETWEEN_RECORDS = re.compile(r"[\s,]*")
# No string can hold this, because a string's quotes are escaped.
NEXT_OBJECT = re.compile(r'\}\s{0,50},\s{0,50}(?=\{\s{0,50}"\w)')
STRAY_BYTE = re.compile("[\udc80-\udcff]")  # As `surrogateescape` keeps one.
OVERLAP = 200


class Gap(Enum):
    """Stands for what could not be read."""

    SKIPPED = f"It is damaged, or over {RECORD_MEGABYTES} MB long."
    END = "The file is damaged or cut short here, so later messages may be missing."
    NOT_UTF_8 = messages.NOT_UTF_8


def records_of_dump(file: IO[bytes]) -> Iterator[Any]:
    window = _Window(file)
    while window.has_more():
        try:
            record = window.value()
        except (RecursionError, ValueError):
            record = window.next_message()
            yield Gap.SKIPPED if record else Gap.END
            if not record:
                return
        yield record


class _Window:
    """It grows only until the next entry fits."""

    def __init__(self, file: IO[bytes]) -> None:
        self._reader = getreader("utf-8-sig")(file, "surrogateescape")
        start = self._reader.read(CHUNK_BYTES).lstrip()
        self._text, self._is_array = start.removeprefix("["), not start.startswith("{")
        self._at = self._failures = 0

    def has_more(self) -> bool:
        while True:
            if gap := BETWEEN_RECORDS.match(self._text, self._at):
                self._at = gap.end()
            if self._at < len(self._text) or not self._grow():
                return self._text[self._at : self._at + 1] != ("]" if self._is_array else "")

    def value(self) -> Any:
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._at)
            except (RecursionError, ValueError):
                if not self._grow():
                    self._failures += 1
                    raise
            else:
                has_stray_byte, self._at = STRAY_BYTE.search(self._text, self._at, end), end
                return Gap.NOT_UTF_8 if has_stray_byte else value

    def next_message(self) -> Any:
        """The first whole one after damage, passing over the objects inside the damaged one."""
        while self._failures < MOST_FAILURES:
            if found := NEXT_OBJECT.search(self._text, self._at):
                self._at = found.end()
                with suppress(RecursionError, ValueError):
                    if is_message(record := self.value()):
                        return record
                    self._at -= 1  # Its closing brace may come just before the next.
            else:
                self._at = max(self._at, len(self._text) - OVERLAP)
                if not self._grow():
                    break
        return None

    def _grow(self) -> bool:
        held = len(self._text) - self._at
        size = min(max(held, CHUNK_BYTES), LONGEST_RECORD - held)
        if more := self._reader.read(size) if size > 0 else "":
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
