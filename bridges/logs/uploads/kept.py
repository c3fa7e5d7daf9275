"""A log as it was read. That waits at the preview in place of the file, which is slow to read.

It is JSON Lines: what is known of the whole, and then each message in its order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import orjson

from accounts.tasks.kinds import Progress
from bridges.logs.messages import Message, Unreadable
from bridges.logs.packing import packed, unpacked
from bridges.logs.reading import Log


def keep(log: Log, file: IO[bytes], progress: Progress) -> None:
    unreadable = [(each.where, each.why) for each in log.unreadable]
    heading = log.tool, log.key, len(log), log.unreadable_count, unreadable
    file.write(orjson.dumps(heading, option=orjson.OPT_APPEND_NEWLINE))
    for done, message in enumerate(log):
        progress(done, len(log))
        file.write(packed(message))


def kept_log(file: IO[bytes]) -> Log:
    tool, key, length, unreadable_count, unreadable = orjson.loads(file.readline())
    named = [Unreadable(*each) for each in unreadable]
    return Log(tool, key, length, unreadable_count, named, _Messages(file, file.tell()))


@dataclass(frozen=True)
class _Messages:
    file: IO[bytes]
    start: int

    def __iter__(self) -> Iterator[Message]:
        """One pass at a time, since they share the file's position."""
        self.file.seek(self.start)
        return map(unpacked, self.file)
