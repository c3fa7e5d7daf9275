"""Storing rows by the hundred thousand, as an import does.

`bulk_create` takes several times longer to compose its statement than PostgreSQL takes to run it,
and then waits. Here a batch goes as JSON, and PostgreSQL stores it while the next is being made.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

import orjson
import psycopg
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Field, Model
from django.db.models.base import ModelState
from psycopg.types.json import Json

from campaigns.sql import insertion

M = TypeVar("M", bound=Model)

# A plan that was made while a table was small would read all of it for each key.
KEY_CHECK = ("DISCARD PLANS", "SET CONSTRAINTS ALL IMMEDIATE", "SET CONSTRAINTS ALL DEFERRED")


class Inserter:
    """As with `bulk_create`, nothing is validated and no signal is sent.

    Unlike it, every field must hold a plain value, and a row does not learn a generated id.
    """

    def __init__(self) -> None:
        self._batch: dict[type[Model], list[bytes]] = defaultdict(list)
        self._under_way = ExitStack()
        self.held_bytes = 0

    def add(self, row: Model) -> None:
        """To the next batch, as it is now."""
        names, read = _columns(type(row))
        values = dict(zip(names, read(vars(row)), strict=False))
        # Copied, because orjson leaves kilobytes to spare in what it returns.
        spelt = b"%s," % orjson.dumps(values, _as_bytea)
        self._batch[type(row)].append(spelt)
        self.held_bytes += len(spelt)
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS

    def send(self, *, check_keys: bool = False) -> None:
        """Start storing the batch. An error may come only with the next `send`, `wait` or query.

        With `check_keys`, foreign keys are checked meanwhile too, and not left for the commit.
        """
        batch, self._batch, self.held_bytes = self._batch, defaultdict(list), 0
        self.wait()
        if not batch:
            return
        steps = ", ".join(f"step_{n} AS ({insertion(model)})" for n, model in enumerate(batch))
        lists = [Json(rows, _as_list) for rows in batch.values()]
        connection.ensure_connection()
        cursor = psycopg.Cursor(connection.connection)
        with connection.wrap_database_errors:
            pipeline = self._under_way.enter_context(connection.connection.pipeline())
            self._under_way.callback(pipeline.sync)  # It raises the first error, and not the last.
            try:
                # One statement, which the server reads whole, so that sending it never waits.
                cursor.execute(f"WITH {steps} SELECT", lists)
                for statement in KEY_CHECK if check_keys else ():
                    cursor.execute(statement)
            except psycopg.Error:
                with suppress(psycopg.Error):  # The rest can only say that they were skipped.
                    self._under_way.close()
                raise

    def wait(self) -> None:
        with connection.wrap_database_errors:
            self._under_way.close()


@contextmanager
def inserting() -> Iterator[Inserter]:
    """For use in a transaction. By the end, all that was added is stored.

    A query in the block waits for what has been sent, and so sees it. An `iterator()` cannot be
    read across a `send`.
    """
    inserter = Inserter()

    def in_turn(execute: Callable[..., Any], *arguments: Any) -> Any:
        inserter.wait()
        return execute(*arguments)

    with connection.execute_wrapper(in_turn):
        try:
            yield inserter
            inserter.send()
        finally:
            inserter.wait()


def new_row(model: type[M], values: dict[str, Any]) -> M:
    """`model(**values)` in a fifth of the time. Give a foreign key as its id, as `campaign_id`."""
    row = model.__new__(model)
    fixed, made_anew = _defaults(model)
    row.__dict__ = {**fixed, **values, "_state": ModelState()}
    for name, make in made_anew:
        if name not in values:
            row.__dict__[name] = make()
    return row


@cache
def _defaults(model: type[Model]) -> tuple[dict[str, Any], list[tuple[str, Callable[[], Any]]]]:
    fields: Iterable[Field[Any, Any]] = model._meta.concrete_fields
    fixed = {field.attname: field.get_default() for field in fields}
    varying = (field for field in fields if field.has_default() and callable(field.default))
    return fixed, [(field.attname, field.default) for field in varying]


@cache
def _columns(model: type[Model]) -> tuple[list[str], Callable[[dict[str, Any]], Iterable[Any]]]:
    fields = model._meta.concrete_fields
    return [str(each.column) for each in fields], itemgetter(*(each.attname for each in fields))


def _as_list(rows: list[bytes]) -> bytes:
    return b"[%s]" % b"".join(rows).removesuffix(b",")


def _as_bytea(value: bytes | memoryview) -> str:
    return f"\\x{value.hex()}"
