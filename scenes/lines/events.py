from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.template.loader import render_to_string

from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Campaign, Event, Member
from rolls.api.events import subject_json
from scenes.api.lines import LineSerializer
from scenes.lines.entries import as_html
from scenes.models import Line


def _lines(campaign: Campaign, ids: Sequence[UUID]) -> QuerySet[Line]:
    return campaign.lines.filter(id__in=ids)


def _html(batch: Batch, event: Event, viewer: Member) -> str:
    """A line never changes its audience, so whoever the event reaches may see it."""
    if line := batch.subject(event, _lines):
        return batch.once(event, "html", lambda: as_html(line))
    return render_to_string("rolls/patch.html", {"gone": [f"line-{event.subject}"]})


def _json(batch: Batch, event: Event, viewer: Member) -> str:
    return subject_json(batch, event, "line", LineSerializer, batch.subject(event, _lines))


LINE = EventKind(_html, _json, '`{"id", "line"}`, with null once it has been taken back.')
