"""An event's roll or request, as one viewer sees it now. None if it has been hidden since."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.events.batches import Batch
from campaigns.models import Campaign, Event, Member
from rolls.access.request_view import SeenRequest, see_request
from rolls.access.requests import with_sides
from rolls.access.roll_view import SeenRoll, see
from rolls.access.rolls import with_record
from rolls.access.verdicts import SeenVerdict, decided, see_verdict
from rolls.models import Request, Roll


def roll_of(batch: Batch, event: Event, viewer: Member) -> SeenRoll | None:
    roll = batch.subject(event, _rolls)
    return see(roll, viewer) if roll else None


def is_folded(batch: Batch, event: Event) -> bool:
    roll = batch.subject(event, _rolls)
    return bool(roll and roll.folded)


def request_of(batch: Batch, event: Event, viewer: Member) -> SeenRequest | None:
    request = stored_request(batch, event)
    return see_request(request, viewer) if request else None


def stored_request(batch: Batch, event: Event) -> Request | None:
    """For a caller that takes its own view of it."""
    return batch.subject(event, _requests)


def verdict_in(batch: Batch, event: Event, viewer: Member) -> SeenVerdict | None:
    row = batch.subject(event, _decided)
    return see_verdict(batch.campaign, row) if row and (viewer.is_gm or row.is_open) else None


def _decided(campaign: Campaign, ids: Sequence[UUID]) -> QuerySet[Any]:
    return decided(campaign).filter(id__in=ids)


def _rolls(campaign: Campaign, ids: Sequence[UUID]) -> QuerySet[Roll]:
    return with_record(campaign.rolls.filter(id__in=ids))


def _requests(campaign: Campaign, ids: Sequence[UUID]) -> QuerySet[Request]:
    return with_sides(campaign.requests.filter(id__in=ids))
