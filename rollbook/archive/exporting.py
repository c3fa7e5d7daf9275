import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.core.exceptions import PermissionDenied
from django.db import connection, transaction

from campaigns.archive.records import RECORDS
from campaigns.models import Member
from rollbook.archive.format import END, FORMAT, VERSION, line_of

BATCH = 200


def campaign_export(*, viewer: Member, file: IO[bytes]) -> None:
    """Write the campaign as it was at one moment. It takes no lock, so people can roll on."""
    if not viewer.is_gm:
        raise PermissionDenied("Only a GM can download the whole campaign.")
    with _snapshot(), gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
        packed.write(line_of({"format": FORMAT, "version": VERSION}))
        written = 0
        for name, record_class in RECORDS.items():
            record = record_class()
            for row in record.stored(viewer.campaign_id).iterator(BATCH):
                packed.write(line_of({"type": name, **record.to_representation(row)}))
                written += 1
        packed.write(line_of({"type": END, "records": written}))


@contextmanager
def _snapshot() -> Iterator[None]:
    is_outermost = not connection.in_atomic_block
    with transaction.atomic(), connection.cursor() as cursor:
        if is_outermost:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
