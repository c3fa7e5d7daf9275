from collections.abc import Iterable
from uuid import UUID

from campaigns.events.kinds import EVENT_KINDS
from campaigns.models import Campaign, Event


def event_for(
    campaign: Campaign,
    kind: str,
    *,
    subject: UUID | None = None,
    public: bool = True,
    members: Iterable[UUID | None] = (),
) -> Event:
    """An unsaved event. Save it while holding the campaign's lock, which is what orders it."""
    if kind not in EVENT_KINDS:
        raise LookupError(f"No kind of event is registered as “{kind}”.")
    return Event(
        campaign=campaign,
        kind=kind,
        subject=subject,
        is_public=public,
        members=sorted({member for member in members if member}),
        created_at=campaign.clock,
    )


def event_store_once(event: Event) -> None:
    """For what one write may say many times, such as that the party changed.

    Readers get a subject as it is after the write, so one event, for all of them, tells as much.
    """
    key = (event.created_at, event.kind, event.subject)
    first = event.campaign.events_stored.setdefault(key, event)
    if first is event:
        event.save()
    elif not first.is_public and (event.is_public or set(event.members) - set(first.members)):
        first.is_public, first.members = event.is_public, sorted({*first.members, *event.members})
        first.save(update_fields=["is_public", "members"])
