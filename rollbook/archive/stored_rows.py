"""Reading a campaign's rows as its archive holds them, without making a model of any."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

import orjson
from django.db.models import BinaryField, JSONField, QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.archive.records import Json, Record

BATCH = 100  # Rows that are read at a time. One can be a megabyte.


def written_rows(
    record: Record[Any], campaign_id: UUID
) -> Iterator[tuple[Json, dict[str, Iterator[Json]]]]:
    """Each row's values, and any unlimited parts, which must be read before the next row."""
    queues = {name: _Queue(record, name, campaign_id) for name in record.parts}
    rows = record.stored(campaign_id).order_by(*record.order, "pk")
    for key, values in _values_of(record, rows, "pk"):
        lists: dict[str, Iterator[Json]] = {}
        for name, queue in queues.items():
            if name not in record.unlimited_parts:
                values[name] = [*queue.parts_of(key)]
            elif lists or queue.next_key == key:
                lists[name] = queue.parts_of(key)
            else:
                values[name] = []
        yield values, lists


def _values_of(record: Record[Any], rows: QuerySet[Any], key: str) -> Iterator[tuple[str, Json]]:
    """Each row's `key`, with its values apart from its parts."""
    fields = {name: each for name, each in record.fields.items() if name not in record.parts}
    stored_as = {name: record.model._meta.get_field(name) for name in fields}
    as_json = [name for name in fields if isinstance(stored_as[name], JSONField)]
    as_bytes = [name for name in fields if isinstance(stored_as[name], BinaryField)]
    # As text, since Django takes several times longer to read JSON.
    columns = [Cast(name, TextField()) if name in as_json else name for name in fields]
    read = rows.values_list(*columns, Cast(key, TextField()))
    for row in read.iterator(1 if record.is_a_file else BATCH):
        values = dict(zip(fields, row, strict=False))
        for name in as_json:
            if values[name] is not None:
                values[name] = fields[name].written(orjson.loads(values[name]))
        for name in as_bytes:
            values[name] = fields[name].written(values[name])
        yield row[-1], values


class _Queue:
    """A campaign's parts of one kind, read in step with the rows that they belong to."""

    next_key: str | None
    _next_parts: Iterator[tuple[str, Json]]

    def __init__(self, record: Record[Any], name: str, campaign_id: UUID) -> None:
        part, link = record.parts[name], record.links[name].name
        rows = part.model._base_manager.filter(**{f"{link}__{record.campaign_lookup}": campaign_id})
        order = [*(f"{link}__{key}" for key in (*record.order, "pk")), *part.order]
        self._groups = groupby(_values_of(part, rows.order_by(*order), link), itemgetter(0))
        self._advance()

    def parts_of(self, key: str) -> Iterator[Json]:
        if self.next_key == key:
            yield from map(itemgetter(1), self._next_parts)
            self._advance()

    def _advance(self) -> None:
        self.next_key, self._next_parts = next(self._groups, (None, iter(())))
