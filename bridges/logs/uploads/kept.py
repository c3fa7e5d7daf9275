"""A log as it was read. That waits at the preview in place of the file, which is slow to read.

It is JSON Lines: what is known of the whole, and then each message in its order.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import IO

import orjson

from accounts.tasks.kinds import Progress
from bridges.logs.messages import Message, Unreadable
from bridges.logs.reading import Log
from bridges.logs.spool import VOICES
from scenes.posts.told import ToldDie, ToldRoll


def keep(log: Log, file: IO[bytes], progress: Progress) -> None:
    unreadable = [(each.where, each.why) for each in log.unreadable]
    file.write(_line(log.tool, log.key, len(log), log.unreadable_count, unreadable))
    for done, message in enumerate(log):
        progress(done, len(log))
        file.write(_message_line(message))


class KeptLog(Log):
    def __init__(self, file: IO[bytes]) -> None:
        self._file, heading = file, orjson.loads(file.readline())
        self.tool, self.key, self._length, self.unreadable_count, unreadable = heading
        self.unreadable = [Unreadable(*each) for each in unreadable]
        self._start = file.tell()

    def __iter__(self) -> Iterator[Message]:
        """One pass at a time, since they share the file's position."""
        self._file.seek(self._start)
        return map(_message, self._file)


def _line(*values: object) -> bytes:
    return orjson.dumps(values, default=tuple, option=orjson.OPT_APPEND_NEWLINE)


def _message_line(each: Message) -> bytes:
    rolls = [(roll.formula, roll.total, roll.dice, roll.label) for roll in each.rolls]
    said = each.speaker, each.text, each.is_private, each.voice, each.is_emote
    return _line(each.id, each.at, *said, rolls)


def _message(line: bytes) -> Message:
    message_id, at, speaker, text, is_private, voice, is_emote, rolls = orjson.loads(line)
    told = tuple(
        ToldRoll(formula, total, tuple(map(ToldDie._make, dice)), label)
        for formula, total, dice, label in rolls
    )
    moment = datetime.fromisoformat(at)
    return Message(message_id, moment, speaker, text, is_private, VOICES[voice], is_emote, told)
