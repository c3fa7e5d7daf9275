"""Reads a campaign's new events and renders them for its streams. All of it is synchronous."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.events.batches import Batch
from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Event, Member
from rolls.access.visibility import onlooker
from rolls.live import frames

BATCH_SIZE = 50
BATCH_BYTES = 256 * 1024  # For each reader. The frame that passes it is the batch's last.

Format = Literal["html", "json"]


@dataclass(eq=False, slots=True)
class Ticket:
    """A reader's right to a stream, and their place in it."""

    user_id: UUID
    campaign_id: UUID
    member_id: UUID
    standing: str
    time_zone: str
    as_onlooker: bool
    format: Format
    still_valid: Callable[[], bool]
    reach: Q  # Which events are theirs.
    once: bool
    position: int
    # Set at first too, for a sign-out between the view's check and the hub's listening.
    needs_check: bool = True
    caught_up: bool = False
    ended: bool = False


def standing(member: Member) -> str:
    """What a page was drawn for. When it changes, the page must be drawn again."""
    return f"{member.role}-archived" if member.campaign.archived_at else member.role


def deliver(tickets: Sequence[Ticket]) -> tuple[dict[Ticket, bytes], bool]:
    """The next frames for one campaign's tickets, and whether more events are waiting."""
    return _next_batch(tickets, Q())


def replay(ticket: Ticket) -> tuple[bytes, bool]:
    """The same for a ticket that is behind. The first time that it catches up, it is told."""
    latest = _events_of(ticket).values_list("id", flat=True).last() or 0
    # Counting only its own events, or where a batch ends would tell of secret ones.
    delivered, has_more = _next_batch([ticket], ticket.reach)
    if has_more or ticket.ended:
        return delivered[ticket], not ticket.ended
    ready = b"" if ticket.caught_up else frames.READY
    ticket.position = max(ticket.position, latest)
    ticket.caught_up, ticket.ended = True, ticket.once
    return delivered[ticket] + ready, False


def _events_of(ticket: Ticket) -> QuerySet[Event]:
    return Event.objects.filter(campaign=ticket.campaign_id).order_by("id")


def _next_batch(tickets: Sequence[Ticket], among: Q) -> tuple[dict[Ticket, bytes], bool]:
    earliest = min(ticket.position for ticket in tickets)
    events = list(_events_of(tickets[0]).filter(among, id__gt=earliest)[:BATCH_SIZE])
    # Read after the events, so that nobody gets one that followed their removal.
    current = Member.objects.filter(left_at=None, campaign__deleted_at=None)
    members = current.select_related("campaign").in_bulk({t.member_id for t in tickets})

    batch, delivered, has_more = None, {}, len(events) == BATCH_SIZE
    for ticket in tickets:
        member = members.get(ticket.member_id)
        if member is None or not _may_go_on(ticket, member):
            ticket.ended, delivered[ticket] = True, frames.RELOAD
            continue
        batch = batch or Batch(member.campaign, events)
        viewer = onlooker(member.campaign) if ticket.as_onlooker else member
        with timezone.override(ticket.time_zone):
            delivered[ticket] = _frames(batch, events, ticket, viewer)
        has_more |= bool(events) and ticket.position < events[-1].id
    return delivered, has_more


def _may_go_on(ticket: Ticket, member: Member) -> bool:
    if member.user_id != ticket.user_id or standing(member) != ticket.standing:
        return False
    needs_check, ticket.needs_check = ticket.needs_check, False
    return not needs_check or ticket.still_valid()


def _frames(batch: Batch, events: Sequence[Event], ticket: Ticket, viewer: Member) -> bytes:
    rendered = bytearray()
    for event in events:
        if len(rendered) > BATCH_BYTES:
            break
        if event.id <= ticket.position:
            continue
        ticket.position = event.id
        # Another process may have stored a kind that this one does not know yet.
        if not (event.reaches(viewer) and (kind := EVENT_KINDS.get(event.kind))):
            continue
        render = kind.html if ticket.format == "html" else kind.json
        if data := render(batch, event, viewer):
            rendered += frames.frame(event.kind, data, event.uuid)
    return bytes(rendered)
