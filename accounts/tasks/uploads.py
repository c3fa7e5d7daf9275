"""A task's upload waits in the database, where every process finds it, even after a restart."""

import io
import os
from functools import partial
from typing import IO, Any

from django.core.exceptions import ValidationError

from accounts.models import Task

PIECE_BYTES = 2**18


def upload_of(task: Task) -> IO[bytes]:
    """A file that can seek, and holds one piece in memory."""
    if not task.pieces.exists():
        raise ValidationError(
            "The upload is not in the backup that this site was restored from. Send it again."
        )
    return io.BufferedReader(_Pieces(task), PIECE_BYTES)


def upload_replace(task: Task, file: IO[bytes]) -> None:
    """Keep what the first part has made of the upload. That part does this last of all.

    It locks the task's row before its pieces, as a cancellation does, which then has to wait.
    """
    still_open = Task.objects.filter(id=task.id, ended_at=None)
    if still_open.update(upload_bytes=file.seek(0, os.SEEK_END)):
        task.pieces.all().delete()
        file.seek(0)
        for number, content in enumerate(iter(partial(file.read, PIECE_BYTES), b"")):
            task.pieces.create(number=number, content=content)


class _Pieces(io.RawIOBase):
    def __init__(self, task: Task) -> None:
        self.task, self.position = task, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origins = {os.SEEK_SET: 0, os.SEEK_CUR: self.position, os.SEEK_END: self.task.upload_bytes}
        self.position = max(origins[whence] + offset, 0)
        return self.position

    def readinto(self, buffer: Any) -> int:
        if self.position >= self.task.upload_bytes:
            return 0
        number, start = divmod(self.position, PIECE_BYTES)
        piece = self.task.pieces.values_list("content", flat=True).get(number=number)
        part = piece[start : start + len(buffer)]
        buffer[: len(part)] = part
        self.position += len(part)
        return len(part)
