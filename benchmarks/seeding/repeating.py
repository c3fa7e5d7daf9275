"""Repeats what was played, further and further into the past, with SQL."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import DateTimeField, Field, Model

from campaigns.models import GameSession
from rolls.models import Amendment, Request, RequestSide, Roll, RollNote, Side, Star, Submission
from scenes.models import Post, PostRoll

# Each model, with its lookup to the campaign.
REPEATED: dict[type[Model], str] = {
    GameSession: "campaign",
    Request: "campaign",
    RequestSide: "request__campaign",
    Roll: "campaign",
    Side: "campaign",
    Amendment: "roll__campaign",
    RollNote: "roll__campaign",
    Star: "roll__campaign",
    Submission: "member__campaign",
    Post: "campaign",
    PostRoll: "post__campaign",
}
# Sessions are a week apart, so `back` counts both the weeks and the sessions that a copy goes back.
RENUMBERED = "jsonb_set({0}, '{{session}}', to_jsonb(({0} ->> 'session')::int - back))"
SPECIAL: dict[tuple[type[Model], str], str] = {
    (GameSession, "number"): "number - back",
    (GameSession, "ended_at"): "started_at + interval '5 hours' - back * interval '1 week'",
    (Amendment, "before"): RENUMBERED.format("before"),
    (Amendment, "after"): RENUMBERED.format("after"),
    (Submission, "key"): "gen_random_uuid()",
}


def repeat(copies: Mapping[UUID, int], *, evenings: int) -> None:
    """Add so many copies of each campaign's `evenings` sessions.

    The oldest are stored first, so that campaigns lie mixed on the disk as on a real site.
    """
    with transaction.atomic(), connection.cursor() as cursor:
        # Skips checking each foreign key, which would take longer than all the rest.
        cursor.execute("SET LOCAL session_replication_role = replica")
        for model, lookup in REPEATED.items():
            fields = [f for f in model._meta.concrete_fields if f is not model._meta.auto_field]
            columns = ", ".join(f'"{field.column}"' for field in fields)
            table = model._meta.db_table
            played = model._base_manager.values(*(field.attname for field in fields), lookup)
            sql, _ = played.query.sql_with_params()
            cursor.execute(f"CREATE TEMPORARY TABLE played ({columns}, owner) AS {sql}")
            for copy in range(max(copies.values()), 0, -1):
                cursor.execute(
                    f"""
                    INSERT INTO {table} ({columns})
                    SELECT {", ".join(map(_copied, fields))}
                    FROM played, (VALUES (%s)) AS copy (back) WHERE owner = ANY(%s)
                    """,
                    [copy * evenings, [each for each, most in copies.items() if most >= copy]],
                )
            cursor.execute("DROP TABLE played")


def _copied(field: "Field[Any, Any]") -> str:
    column = f'"{field.column}"'
    if special := SPECIAL.get((field.model, field.name)):
        return special
    if field.primary_key or field.related_model in REPEATED:
        return f"md5({column}::text || back)::uuid"
    if isinstance(field, DateTimeField):
        return f"{column} - back * interval '1 week'"
    return column


@contextmanager
def indexes_set_aside() -> Iterator[None]:
    """Building an index once is many times quicker than adding a million rows to it."""
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT indexname, indexdef FROM pg_indexes
            WHERE tablename = ANY(%s) AND indexname NOT IN (SELECT conname FROM pg_constraint)
            ORDER BY indexdef NOT LIKE '%%USING gin%%', indexname DESC
            """,
            [[model._meta.db_table for model in REPEATED]],
        )
        definitions = dict(cursor.fetchall())
        cursor.execute(f"DROP INDEX {', '.join(definitions)}")
    yield
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(run, definitions.values()))


def run(sql: str) -> None:
    with closing(connection), connection.cursor() as cursor:
        cursor.execute(sql)
