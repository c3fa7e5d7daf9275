"""Models from and to handwritten SQL, for the few statements behind every roll and card.

The ORM takes several times longer to compose such a statement than PostgreSQL takes to answer it.
Use the ORM everywhere else.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar
from uuid import UUID

import orjson
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import JSONField, Model
from django.http import Http404

M = TypeVar("M", bound=Model)

Row = Iterator[Any]


def columns(model: type[Model]) -> str:
    """What to select so that `take` can read the model."""
    table = model._meta.db_table
    return ", ".join(f'{table}."{field.column}"' for field in model._meta.concrete_fields)


def array_of(ids: Iterable[UUID]) -> str:
    """A parameter for `ANY`. Several statements can share it, where each would spell out a list."""
    return f"{{{','.join(each.hex for each in ids)}}}"


def rows(sql: str, *params: object) -> list[Row]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)  # type: ignore[arg-type]  # The stubs know fewer types.
        return [iter(row) for row in cursor.fetchall()]


def select(model: type[M], sql: str, *params: object) -> list[M]:
    return [take(model, row) for row in rows(sql, *params)]


def row_or_404(sql: str, *params: object) -> Row:
    for row in rows(sql, *params):
        return row
    raise Http404


def take(model: type[M], row: Row) -> M:
    """Read one model's `columns` off the front of a row, leaving any that follow."""
    names, json_places = _layout(model)
    values = list(islice(row, len(names)))
    for place in json_places:
        values[place] = values[place] and orjson.loads(values[place])
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


def insert(*batches: Sequence[Model]) -> None:
    """`bulk_create` for several models in one statement. Generated ids are not read back."""
    if not (filled := [batch for batch in batches if batch]):
        return
    steps = (f"step_{n} AS ({insertion(type(batch[0]))})" for n, batch in enumerate(filled))
    records = (json.dumps(list(map(_record, batch)), default=str) for batch in filled)
    rows(f"WITH {', '.join(steps)} SELECT", *records)
    for instance in chain(*batches):
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS


@cache
def _layout(model: type[Model]) -> tuple[list[str], list[int]]:
    fields = model._meta.concrete_fields
    json_places = [place for place, field in enumerate(fields) if isinstance(field, JSONField)]
    return [field.attname for field in fields], json_places


@cache
def insertion(model: type[Model]) -> str:
    """Its parameter is a JSON list of rows, each by column."""
    table = model._meta.db_table
    given = (field for field in model._meta.concrete_fields if field is not model._meta.auto_field)
    names = ", ".join(f'"{field.column}"' for field in given)
    source = f"json_populate_recordset(NULL::{table}, %s)"
    return f"INSERT INTO {table} ({names}) SELECT {names} FROM {source}"


def _record(instance: Model) -> dict[str | None, object]:
    return {f.column: getattr(instance, f.attname) for f in instance._meta.concrete_fields}
