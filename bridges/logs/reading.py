"""Reading a log: what stands in it after its edits and deletions, oldest first."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from django.utils import timezone

from accounts.tasks.kinds import Progress
from bridges.logs.fitting import fitted, is_usable_id, one_line
from bridges.logs.messages import Deletion, Message, Unreadable
from bridges.logs.recognition import Format, recognise, size_of
from bridges.logs.refusals import LOG_MEGABYTES, LogError, too_many
from bridges.logs.spool import Spool, spooling
from campaigns.limits import LABEL_LENGTH
from scenes.models.batches import BATCH_POSTS, UNREADABLE_NAMED

__all__ = ["LOG_MEGABYTES", "Log", "LogError", "read_log", "recognise"]

REPORT_EVERY = 200


@dataclass
class Log:
    """Go through it as often as you like, inside `read_log`'s block."""

    tool: str
    key: str
    length: int
    unreadable_count: int
    unreadable: Sequence[Unreadable]  # The first few.
    messages: Iterable[Message]

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Message]:
        return iter(self.messages)


@contextmanager
def read_log(file: IO[bytes], progress: Progress | None = None) -> Iterator[Log]:
    """Raises a `LogError` for a file that is no log, or is past a limit. Progress is in bytes."""
    kind = recognise(file)
    if kind.has_more_than(file, BATCH_POSTS):
        raise too_many()
    file.seek(0)
    with spooling() as spool:
        _fill(spool, kind, file, progress)
        log = Log(kind.tool, kind.key, *spool.counts(), spool.unreadable(UNREADABLE_NAMED), spool)
        if not log and not log.unreadable_count:
            raise LogError(f"This {log.tool} log has no messages in it. {kind.if_empty}")
        yield log


def _fill(spool: Spool, kind: Format, file: IO[bytes], progress: Progress | None) -> None:
    size, now = size_of(file), timezone.now()
    for number, found in enumerate(kind.read(file), start=1):
        is_named = is_usable_id(found.id, kind.key)
        if isinstance(found, Message):
            nameless = Unreadable(f"Message {number:,}", "Its id is not one that the tool gives.")
            found = fitted(found, now) if is_named else nameless
        match found:
            case Message():
                spool.keep(found)
            case Unreadable():
                where, why = one_line(found.where, LABEL_LENGTH), one_line(found.why, LABEL_LENGTH)
                spool.keep_unreadable(where, why, found.id if is_named else None)
            case Deletion() if is_named:
                spool.delete(found.id)
        if spool.rows > BATCH_POSTS:
            raise too_many()
        if progress and number % REPORT_EVERY == 0:
            progress(min(file.tell(), size), size)
