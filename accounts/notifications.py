"""Tells every process that someone's access changed, so that their open streams are checked."""

from uuid import UUID

import pgtrigger
from django.db import connection

ACCESS_CHANNEL = "rollbook_access"


def notify_access_changed(user_column: str, *watched: str) -> pgtrigger.Trigger:
    """A trigger on the watched columns, or else on deletion, so that none can forget to tell."""
    operation = pgtrigger.UpdateOf(*watched) if watched else pgtrigger.Delete  # type: ignore[no-untyped-call]
    return pgtrigger.Trigger(
        name="notify_access_changed",
        when=pgtrigger.After,
        operation=operation,
        # A member without an account has no streams.
        condition=pgtrigger.Condition(f"OLD.{user_column} IS NOT NULL"),
        func=f"PERFORM pg_notify('{ACCESS_CHANNEL}', OLD.{user_column}::text); RETURN NULL;",
    )


def announce_sign_out(user_id: UUID) -> None:
    """Call it once the session is gone."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [ACCESS_CHANNEL, str(user_id)])
