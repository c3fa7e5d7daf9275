import json
from collections.abc import Iterator
from typing import IO, Any


class SpooledList:
    """A JSON list that is too long to hold, and waits in a file."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._length = file, 0

    def add(self, source: str) -> None:
        self._file.write(f"{source}\n".encode())
        self._length += 1

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return map(json.loads, self._file)
