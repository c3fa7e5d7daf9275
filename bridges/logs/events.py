"""The `log` event: entries came or went by the thousand, so a table reads its log again."""

from campaigns.actions.events import event_for
from campaigns.events.batches import Batch
from campaigns.events.kinds import EventKind
from campaigns.models import Campaign, Event, Member
from rolls.api.events import empty_json

LOG_EVENT = "log"


def log_announce(campaign: Campaign, *, public: bool, renumbered: bool) -> None:
    event_for(campaign, LOG_EVENT, public=public).save()
    if renumbered:
        event_for(campaign, Event.Kind.SESSION).save()


def _html(batch: Batch, event: Event, viewer: Member) -> str:
    """The table asks for the entries itself, since only it knows its filter. See log.js."""
    return "<!-- The log has changed. -->"


LOG = EventKind(
    _html, empty_json, "`{}`. A log from another tool came or went, so read `log/` again."
)
