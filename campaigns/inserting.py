"""Storing many new rows with COPY, several times as quickly as `bulk_create` does."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

from django.db import connection
from django.db.models import JSONField, Model
from psycopg.sql import SQL, Identifier
from pydantic_core import to_json


def bulk_insert(rows: Sequence[Model]) -> None:
    """Store rows of one model, whose fields all hold plain values.

    As with `bulk_create`, nothing is validated and no signal is sent. Unlike it, a row does not
    learn an id that the database gives it, and a field needs a `default` beside a `db_default`.
    """
    if not rows:
        return
    meta = rows[0]._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = SQL(", ").join(Identifier(str(field.column)) for field in fields)
    statement = SQL("COPY {} ({}) FROM STDIN").format(Identifier(meta.db_table), columns)
    with (
        connection.cursor() as cursor,
        connection.wrap_database_errors,
        cursor.copy(statement) as copy,
    ):
        for values in _values_of(rows, fields):
            copy.write_row(values)


def _values_of(rows: Sequence[Model], fields: Sequence[Any]) -> Iterator[list[object]]:
    read = attrgetter(*(field.attname for field in fields))
    json_places = [place for place, field in enumerate(fields) if isinstance(field, JSONField)]
    for row in rows:
        values = list(read(row))
        for place in json_places:
            if values[place] is not None:
                values[place] = to_json(values[place]).decode()
        row._state.adding, row._state.db = False, connection.alias
        yield values
