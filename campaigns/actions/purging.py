"""The only things that Rollbook ever forgets: deleted campaigns, and old events."""

from datetime import timedelta
from uuid import UUID

import pgtrigger
from django.apps import apps
from django.db import connection, transaction
from django.db.models import Max, Model
from django.utils import timezone

from campaigns.access.members import RESTORABLE_FOR
from campaigns.models import Campaign, Event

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


def campaign_lookups() -> dict[type[Model], str]:
    """Every model that leads to a campaign, with its lookup to it. Parents come first."""
    lookups: dict[type[Model], str] = {Campaign: "id"}
    while links := [
        (field.null, f"{field.name}__{lookups[parent]}", model)
        for model in apps.get_models(include_auto_created=True)
        if model not in lookups
        for field in model._meta.local_fields
        for parent in lookups
        if field.related_model is parent
    ]:
        # A link that may be null would miss rows, so it is the last resort.
        _, lookup, model = min(links, key=lambda link: (link[0], link[1].count("__")))
        lookups[model] = lookup
    return lookups


def _delete_rows(campaign_id: UUID) -> None:
    """In SQL, because the ORM would load every row and then refuse: the record is protected."""
    quoted = connection.ops.quote_name
    with pgtrigger.ignore(), connection.cursor() as cursor:
        for model, lookup in reversed(campaign_lookups().items()):
            rows = model._base_manager.filter(**{lookup: campaign_id}).values("pk")
            select, parameters = rows.query.sql_with_params()
            table, key = quoted(model._meta.db_table), quoted(str(model._meta.pk.column))
            cursor.execute(f"DELETE FROM {table} WHERE {key} IN ({select})", parameters)
