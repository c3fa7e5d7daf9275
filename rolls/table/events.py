"""Events as HTML for the table page. `patch.js` puts each piece in its place by id."""

from uuid import UUID

from django.template.loader import render_to_string

from campaigns.events.batches import Batch
from campaigns.models import Event, Member
from rolls.access.rolls import recent_rolls
from rolls.access.rosters import Roster
from rolls.access.visibility import Level, request_level
from rolls.history.verdict_entries import as_html
from rolls.live.subjects import is_folded, roll_of, stored_request, verdict_in
from rolls.models import Request
from rolls.table.boards import Board, boards_for, requests_by_id
from rolls.table.panels import PANELS
from rolls.table.party import Party, party_of
from rolls.table.selection import Selection, selection_for

STILL_IN_PLAY = 10
OF_REQUESTS = (Event.Kind.REQUEST, Event.Kind.REQUEST_CHANGE)


def roll_html(batch: Batch, event: Event, viewer: Member) -> str:
    if is_folded(batch, event):
        return ""
    roll = roll_of(batch, event, viewer)
    if roll is None:
        return _patch_for(viewer, gone=[f"roll-{event.subject}"])
    return batch.once(event, roll, lambda: render_to_string("rolls/patch.html", {"rolls": [roll]}))


def request_html(batch: Batch, event: Event, viewer: Member) -> str:
    """One that comes or goes takes room or makes it, so a batch's last brings the others too."""
    request = stored_request(batch, event)
    if request is None or request_level(viewer, request) is Level.NOTHING:
        gone, requests = [f"request-{event.subject}"], []
    else:
        gone, requests = [], [request]
    selection = _selection(batch, viewer)
    if is_last := event is batch.last_for(viewer, OF_REQUESTS):
        requests += (each for each in _selected(batch, selection) if each != request)
    key = (Board, _reader(viewer), event.subject, is_last)
    shown = batch.shared(key, lambda: boards_for(viewer, requests, selection))
    # A change to an answer does not bring back a board that has been put away.
    closed_at = request.closed_at if request and viewer.is_gm else None
    pieces: dict[str, object] = {
        "gone": gone,
        "boards": shown,
        "selection": selection if is_last else None,
        "only_if_shown": bool(closed_at and closed_at < event.created_at),
    }
    view = (pieces, viewer.role, viewer.user_id is None)
    return batch.once(event, view, lambda: _patch_for(viewer, **pieces))


def verdict_html(batch: Batch, event: Event, viewer: Member) -> str:
    """It goes and comes again, since a reroll moves it up the log."""
    verdict = verdict_in(batch, event, viewer)
    gone = {"gone": [f"verdict-{event.subject}"]}
    return batch.once(
        event,
        verdict,
        lambda: render_to_string("rolls/patch.html", gone) + (as_html(verdict) if verdict else ""),
    )


def session_html(batch: Batch, event: Event, viewer: Member) -> str:
    """A new session refills Luck, so this redraws the party with the heading."""
    return batch.once(event, _seat(viewer), lambda: _patch_for(viewer, party=_party(batch, viewer)))


def party_html(batch: Batch, event: Event, viewer: Member) -> str:
    """A Luck point or a character that has just become theirs brings offers and prompts."""

    def render() -> str:
        if not viewer.can_play:
            return _patch_for(viewer, party=_party(batch, viewer))
        latest = recent_rolls(viewer, STILL_IN_PLAY) if viewer.campaign.uses_luck else []
        selection = _selection(batch, viewer)
        return _patch_for(
            viewer,
            party=_party(batch, viewer),
            rolls=[roll for roll in latest if roll.offers.luck],
            boards=boards_for(viewer, _selected(batch, selection), selection),
            selection=selection,
        )

    panels = (each.redraw(batch, event, viewer) for each in PANELS.values() if each.follows_party)
    return batch.once(event, _seat(viewer), lambda: render() + "".join(panels))


def _party(batch: Batch, viewer: Member) -> Party:
    roster = Roster(viewer)
    roster.characters = batch.shared((Roster, viewer.is_gm), lambda: roster.characters)
    return party_of(roster)


def _selection(batch: Batch, viewer: Member) -> Selection:
    return batch.shared((Selection, _reader(viewer)), lambda: selection_for(viewer))


def _selected(batch: Batch, selection: Selection) -> list[Request]:
    ids = selection.request_ids
    return batch.shared((Request, ids), lambda: requests_by_id(batch.campaign, ids))


def _reader(viewer: Member) -> UUID | None:
    """Every shared display is the same reader."""
    return viewer.user_id


def _seat(viewer: Member) -> object:
    """Those who only watch all see the same party, as do all shared displays."""
    return viewer.id if viewer.can_play else (viewer.role, viewer.user_id is None)


def _patch_for(viewer: Member, **pieces: object) -> str:
    context = {"viewer": viewer, "campaign": viewer.campaign, **pieces}
    return render_to_string("rolls/table/patch.html", context)
