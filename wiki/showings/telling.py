"""Keeping open tables in step with what is shown. It all runs under the campaign's lock."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.actions.events import event_for
from campaigns.models import Campaign, GameSession, Member, Note
from wiki.models import Showing
from wiki.models.showings import SHOWINGS_TOOL

SHOWING_EVENT = "showing"


def announce(campaign: Campaign, showing: Showing) -> None:
    public, members = showing.to_id is None, [showing.to_id]
    event_for(campaign, SHOWING_EVENT, subject=showing.id, public=public, members=members).save()


def is_open_to(page: Note, member_id: UUID | None) -> bool:
    """To one member who is no GM, or with None to everyone."""
    return not page.is_secret and (not page.readers or member_id in page.readers)


def clear_display(campaign: Campaign) -> None:
    if SHOWINGS_TOOL not in campaign.tools_used:
        return
    for showing in campaign.showings.filter(is_on_display=True):
        showing.is_on_display = False
        showing.save(update_fields=["is_on_display"])
        announce(campaign, showing)


def showings_follow(writer: Member, notes: Sequence[Note]) -> None:
    """Closing a page takes it back. Of a change to its secret blocks alone, nobody is told."""
    campaign = writer.campaign
    if SHOWINGS_TOOL not in campaign.tools_used:
        return
    pages = {note.id: note for note in notes if not note.quietly_updated_at}
    for showing in campaign.showings.filter(page__in=pages):
        if showing.page_id and is_open_to(pages[showing.page_id], showing.to_id):
            announce(campaign, showing)
        else:
            showing.delete()


def announce_deletion(instance: Showing, **_: object) -> None:
    """A signal's receiver, since a showing also goes with its page or its picture."""
    announce(instance.campaign, instance)


def showings_release(session: GameSession) -> None:
    """Its start has been undone, so they were shown between sessions."""
    session.showings.update(session=None)
