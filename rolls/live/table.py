"""Events as HTML for the table page. `patch.js` puts each piece in its place by id."""

from django.template.loader import render_to_string

from campaigns.models import Event, Member
from rolls.boards import board_for, party_of
from rolls.live.delivery import Batch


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
    view = viewer.id if viewer.can_play and not viewer.is_gm else viewer.role
    return batch.once(
        event, view, lambda: _patch(viewer=viewer, campaign=batch.campaign, party=party_of(viewer))
    )


def _patch(**context: object) -> str:
    return render_to_string("rolls/patch.html", context)
