from collections.abc import Sequence
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Campaign, Event, Member
from rolls.api.events import subject_json
from scenes.access.threads import SeenThread, see_thread, with_rolls
from scenes.api.threads import ThreadSerializer
from scenes.models import Thread


def as_html(thread: SeenThread) -> SafeString:
    return render_to_string("scenes/threads/list.html#row", {"thread": thread})


def _threads(campaign: Campaign, ids: Sequence[UUID]) -> list[Thread]:
    return with_rolls(campaign, campaign.threads.filter(id__in=ids))


def _seen(batch: Batch, event: Event, viewer: Member) -> SeenThread | None:
    thread = batch.subject(event, _threads)
    return see_thread(thread, viewer) if thread else None


def _html(batch: Batch, event: Event, viewer: Member) -> str | None:
    """On the table, only the GM's screen lists threads."""
    if not viewer.is_gm:
        return None
    if thread := _seen(batch, event, viewer):
        return batch.once(event, ("html", thread), lambda: as_html(thread))
    return render_to_string("rolls/patch.html", {"gone": [f"thread-{event.subject}"]})


def _json(batch: Batch, event: Event, viewer: Member) -> str:
    return subject_json(batch, event, "thread", ThreadSerializer, _seen(batch, event, viewer))


THREAD = EventKind(_html, _json, '`{"id", "thread"}`, with null once it is gone or hidden.')
