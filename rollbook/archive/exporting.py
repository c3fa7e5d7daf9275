import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedWriter
from typing import IO

from django.core.exceptions import PermissionDenied
from django.db import connection, transaction

from accounts.tasks.kinds import Progress
from campaigns.archive.records import RECORDS
from campaigns.models import Member
from rollbook.archive.format import BUFFER_BYTES, END, FORMAT, VERSION, line_of, long_line_of
from rollbook.archive.stored_rows import written_rows

COMPRESSION = 6


def campaign_export(*, viewer: Member, file: IO[bytes], progress: Progress | None = None) -> None:
    """Write the campaign as it was at one moment. It takes no lock, so people can roll on.

    Progress is in records.
    """
    if not viewer.is_gm:
        raise PermissionDenied("Only a GM can download the whole campaign.")
    with (
        _snapshot(),
        gzip.GzipFile("", "wb", COMPRESSION, file, mtime=0) as zipped,
        BufferedWriter(zipped, BUFFER_BYTES) as packed,
    ):
        packed.write(line_of({"format": FORMAT, "version": VERSION}))
        records = {name: each() for name, each in RECORDS.items()}
        counts = (record.stored(viewer.campaign_id).count() for record in records.values())
        written, total = 0, sum(counts) if progress else 0
        for name, record in records.items():
            for values, lists in written_rows(record, viewer.campaign_id):
                head = {"type": name, **values}
                packed.writelines(long_line_of(head, lists) if lists else [line_of(head)])
                written += 1
                if progress:
                    progress(written, total)
        packed.write(line_of({"type": END, "records": written}))


@contextmanager
def _snapshot() -> Iterator[None]:
    is_outermost = not connection.in_atomic_block
    with transaction.atomic(), connection.cursor() as cursor:
        if is_outermost:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
