"""Reading a line that is too long to hold. Its unlimited lists wait on disk."""

import codecs
import json
import re
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from io import BufferedIOBase
from tempfile import TemporaryFile
from typing import Any

from campaigns.archive.records import Json
from campaigns.archive.spooled_lists import SpooledList

# In characters. The longest that the site writes, a chart or an amendment, is well short of it.
LONGEST_VALUE = 2**18
SPACE = re.compile(r"[ \t\r\n]*")
DECODER = json.JSONDecoder()


class LongLine:
    """Takes the JSON object on the file's current line, a value at a time."""

    def __init__(self, file: BufferedIOBase, start: bytes) -> None:
        self._file, self._utf8 = file, codecs.getincrementaldecoder("utf-8")()
        self._text, self._at = "", 0
        self._take_in(start)

    def read(self, unlimited: Collection[str], room: int, spools: ExitStack) -> Json:
        """A `ValueError` unless it is an object with at most `room` outside those lists."""
        record: Json = {}
        for _ in self._entries("{", "}"):
            name, spelling = self._value()
            self._expect(":")
            if not isinstance(name, str) or name in record:
                raise ValueError(spelling)
            if name in unlimited:
                record[name] = spooled = SpooledList(spools.enter_context(TemporaryFile()))  # noqa: SIM115
                for _ in self._entries("[", "]"):
                    spooled.add(self._value()[1])
            else:
                record[name], source = self._value()
                if (room := room - len(spelling) - len(source)) < 0:
                    raise ValueError(spelling)
        if self._next() or not self._has_ended:
            raise ValueError("More follows the object.")
        return record

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each entry, for the caller to read it."""
        self._expect(opening)
        if self._next() != closing:
            yield
            while self._next() == ",":
                self._expect(",")
                yield
        self._expect(closing)

    def _value(self) -> tuple[Any, str]:
        """With its source."""
        self._next()
        start = self._at
        value, self._at = DECODER.raw_decode(self._text, start)
        if self._at - start > LONGEST_VALUE:
            raise ValueError("This value is too long.")
        return value, self._text[start : self._at]

    def _expect(self, mark: str) -> None:
        if self._next() != mark:
            raise ValueError(f"Expected {mark}.")
        self._at += 1

    def _next(self) -> str:
        """The next character that is not space, with enough after it for any value."""
        while not self._has_ended and len(self._text) - self._at <= LONGEST_VALUE:
            self._take_in(self._file.readline(4 * LONGEST_VALUE))
        space = SPACE.match(self._text, self._at)
        self._at = space.end() if space else self._at
        return self._text[self._at : self._at + 1]

    def _take_in(self, chunk: bytes) -> None:
        self._has_ended = not chunk or chunk.endswith(b"\n")
        self._text = self._text[self._at :] + self._utf8.decode(chunk, final=self._has_ended)
        self._at = 0
