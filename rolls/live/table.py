"""Events as HTML for the table page. `patch.js` puts each piece in its place by id."""

from django.template.loader import render_to_string

from campaigns.models import Event, Member
from rolls.access.requests import open_requests
from rolls.access.rolls import recent_rolls
from rolls.live.delivery import Batch
from rolls.table.boards import board_for, party_of

STILL_IN_PLAY = 10


def render_for_table(batch: Batch, event: Event, viewer: Member) -> str:
    if event.kind in (Event.Kind.ROLL, Event.Kind.ROLL_CHANGE):
        roll = batch.roll(event, viewer)
        if roll is None:
            return _patch(gone=[f"roll-{event.subject}"])
        return batch.once(event, roll, lambda: _patch(rolls=[roll]))
    if event.kind in (Event.Kind.REQUEST, Event.Kind.REQUEST_CHANGE):
        request = batch.request(event, viewer)
        if request is None:
            return _patch(gone=[f"request-{event.subject}"])
        return batch.once(
            event, (request, viewer.role), lambda: _patch(boards=[board_for(viewer, request)])
        )
    # A new session refills Luck, so either kind of event redraws both the heading and the party.
    view = viewer.id if viewer.can_play else viewer.role
    return batch.once(event, view, lambda: _party_patch(viewer, event))


def _party_patch(viewer: Member, event: Event) -> str:
    pieces: dict[str, object] = {"viewer": viewer, "campaign": viewer.campaign}
    if viewer.can_play and event.kind == Event.Kind.PARTY:
        # A Luck point or a character that has just become theirs brings offers and prompts.
        latest = recent_rolls(viewer, STILL_IN_PLAY) if viewer.campaign.uses_luck else []
        pieces["rolls"] = [roll for roll in latest if roll.offers.luck]
        pieces["boards"] = [board_for(viewer, request) for request in open_requests(viewer)]
    return _patch(party=party_of(viewer), **pieces)


def _patch(**context: object) -> str:
    return render_to_string("rolls/patch.html", context)
