"""The `showing` event: something was shown or taken back, or a page that is shown has changed."""

from collections.abc import Sequence
from uuid import UUID

from django.template.loader import render_to_string

from campaigns.access.notes import reads
from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Campaign, Event, Member
from rolls.api.events import subject_json
from wiki.access.showings import SeenShowing, see_showing, with_subjects
from wiki.api.showings import ShowingSerializer
from wiki.models import Showing
from wiki.showings.entries import as_html
from wiki.showings.panel import SHOWN_PANEL


def _showings(campaign: Campaign, ids: Sequence[UUID]) -> list[Showing]:
    return with_subjects(campaign.showings.filter(id__in=ids))


def _seen(batch: Batch, event: Event, viewer: Member) -> SeenShowing | None:
    """A showing never changes its audience, so whoever the event reaches is among that."""
    showing = batch.subject(event, _showings)
    if showing is None or (showing.page and not reads(viewer, showing.page)):
        return None
    return see_showing(showing, viewer)


def _html(batch: Batch, event: Event, viewer: Member) -> str:
    seen, gone = _seen(batch, event, viewer), {"gone": [f"showing-{event.subject}"]}
    html = batch.once(
        event, seen, lambda: as_html(seen) if seen else render_to_string("rolls/patch.html", gone)
    )
    if viewer.user_id is None:
        html += batch.shared("shown", lambda: SHOWN_PANEL.draw(viewer))
    return html


def _json(batch: Batch, event: Event, viewer: Member) -> str:
    return subject_json(batch, event, "showing", ShowingSerializer, _seen(batch, event, viewer))


SHOWING = EventKind(_html, _json, '`{"id", "showing"}`, with null once it has been taken back.')
