"""Reads a campaign's new events and renders them for its streams. All of it is synchronous."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.utils import timezone

from campaigns.events.batches import Batch
from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Event, Member
from rolls.access.visibility import onlooker
from rolls.live import frames

BATCH_SIZE = 200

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
    earliest = min(ticket.position for ticket in tickets)
    stored = Event.objects.filter(campaign=tickets[0].campaign_id, id__gt=earliest)
    events = list(stored.order_by("id")[:BATCH_SIZE])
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
        if not has_more and not ticket.caught_up:
            ticket.caught_up = True
            delivered[ticket] += frames.READY
    return delivered, has_more


def _may_go_on(ticket: Ticket, member: Member) -> bool:
    if member.user_id != ticket.user_id or standing(member) != ticket.standing:
        return False
    needs_check, ticket.needs_check = ticket.needs_check, False
    return not needs_check or ticket.still_valid()


def _frames(batch: Batch, events: Sequence[Event], ticket: Ticket, viewer: Member) -> bytes:
    rendered = []
    for event in events:
        if event.id <= ticket.position:
            continue
        ticket.position = event.id
        # Another process may have stored a kind that this one does not know yet.
        if not (event.reaches(viewer) and (kind := EVENT_KINDS.get(event.kind))):
            continue
        render = kind.html if ticket.format == "html" else kind.json
        if data := render(batch, event, viewer):
            rendered.append(frames.frame(event.kind, data, event.uuid))
    return b"".join(rendered)
