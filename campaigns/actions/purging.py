"""The only things that Rollbook ever forgets: deleted campaigns, and old events."""

from datetime import timedelta
from typing import Any
from uuid import UUID

import pgtrigger
from django.db import connection, transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from campaigns.access.members import RESTORABLE_FOR
from campaigns.models import Campaign, Event
from campaigns.models.lookups import campaign_lookups

EVENTS_KEPT_FOR = timedelta(days=7)


def campaigns_purge() -> None:
    """Remove the campaigns that were deleted too long ago to be restored."""
    expired = Campaign.objects.filter(deleted_at__lte=timezone.now() - RESTORABLE_FOR)
    for campaign_id in list(expired.values_list("id", flat=True)):
        with transaction.atomic():
            # Asked again under the lock, in case a GM's restore got there first.
            if expired.filter(id=campaign_id).select_for_update().first():
                _delete_rows(campaign_id)


def events_prune() -> None:
    """A campaign's latest public event stays: it is where any member's stream can start."""
    latest = Event.objects.filter(is_public=True).values("campaign").annotate(last=Max("id"))
    old = Event.objects.filter(created_at__lt=timezone.now() - EVENTS_KEPT_FOR)
    old.exclude(id__in=latest.values("last")).delete()


def rows_delete(rows: QuerySet[Any]) -> None:
    """In SQL, because the ORM would load every row, and then refuse any that is protected."""
    quoted, meta = connection.ops.quote_name, rows.model._meta
    select, parameters = rows.values("pk").query.sql_with_params()
    table, key = quoted(meta.db_table), quoted(str(meta.pk.column))
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table} WHERE {key} IN ({select})", parameters)


def _delete_rows(campaign_id: UUID) -> None:
    with pgtrigger.ignore():
        for model, lookup in reversed(campaign_lookups().items()):
            rows_delete(model._base_manager.filter(**{lookup: campaign_id}))
