"""Events as HTML for the table page. `patch.js` puts each piece in its place by id."""

from django.template.loader import render_to_string

from campaigns.events.batches import Batch
from campaigns.models import Event, Member
from rolls.access.requests import open_requests
from rolls.access.rolls import recent_rolls
from rolls.live.subjects import request_of, roll_of
from rolls.table.boards import boards_for, party_of

STILL_IN_PLAY = 10


def roll_html(batch: Batch, event: Event, viewer: Member) -> str:
    roll = roll_of(batch, event, viewer)
    if roll is None:
        return _patch(gone=[f"roll-{event.subject}"])
    return batch.once(event, roll, lambda: _patch(rolls=[roll]))


def request_html(batch: Batch, event: Event, viewer: Member) -> str:
    request = request_of(batch, event, viewer)
    if request is None:
        return _patch(gone=[f"request-{event.subject}"])
    # A change to an answer does not bring back a board that has been put away.
    is_over = request.closed_at is not None and request.closed_at < event.created_at
    return batch.once(
        event,
        (request, viewer.role, is_over),
        lambda: _patch(boards=boards_for(viewer, [request]), only_if_shown=is_over),
    )


def session_html(batch: Batch, event: Event, viewer: Member) -> str:
    """A new session refills Luck, so this redraws the party with the heading."""
    return batch.once(event, _seat(viewer), lambda: _party_patch(viewer))


def party_html(batch: Batch, event: Event, viewer: Member) -> str:
    """A Luck point or a character that has just become theirs brings offers and prompts."""

    def render() -> str:
        if not viewer.can_play:
            return _party_patch(viewer)
        latest = recent_rolls(viewer, STILL_IN_PLAY) if viewer.campaign.uses_luck else []
        boards = boards_for(viewer, open_requests(viewer))
        return _party_patch(viewer, rolls=[r for r in latest if r.offers.luck], boards=boards)

    return batch.once(event, _seat(viewer), render)


def _seat(viewer: Member) -> object:
    """Those who only watch all see the same party, as do all shared displays."""
    return viewer.id if viewer.can_play else (viewer.role, viewer.user_id is None)


def _party_patch(viewer: Member, **pieces: object) -> str:
    return _patch(party=party_of(viewer), viewer=viewer, campaign=viewer.campaign, **pieces)


def _patch(**context: object) -> str:
    return render_to_string("rolls/patch.html", context)
