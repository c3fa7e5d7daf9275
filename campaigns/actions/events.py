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
