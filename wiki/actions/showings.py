from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.access.notes import get_page
from campaigns.actions.checks import clean_text
from campaigns.actions.locking import GMS, locked
from campaigns.actions.notes import page_update
from campaigns.actions.tools import tool_use
from campaigns.models import Member, Note
from wiki.access.pictures import get_picture
from wiki.access.showings import get_showing, onlookers
from wiki.models import Picture, Showing
from wiki.models.showings import MOST_SHOWINGS, SHOWINGS_TOOL
from wiki.showings.telling import announce, clear_display, is_open_to


def page_show(
    *, actor: Member, note_id: UUID, to: UUID | None = None, open_page: bool = False
) -> Showing:
    """To one member, or to everyone. If they cannot read it, `open_page` must allow them to."""
    with locked(actor, GMS) as actor:
        page, member = get_page(actor, note_id), _onlooker(actor, to)
        if not is_open_to(page, to):
            if not open_page:
                who = f"{member} cannot read" if member else "Not everyone can read"
                problem = f"{who} this page. To show it, you must open it to them."
                raise ValidationError({"open_page": problem})
            readers = [*page.readers, member.id] if member else []
            page = page_update(actor=actor, note_id=page.id, for_gms=False, readers=readers)
        return _show(actor, member, page=page)


def picture_show(
    *, actor: Member, picture_id: UUID, to: UUID | None = None, caption: str = ""
) -> Showing:
    """They see the picture for as long as it is shown, and nothing of the places that use it."""
    caption = clean_text("caption", " ".join(caption.split()), limits.LABEL_LENGTH)
    with locked(actor, GMS) as actor:
        picture = get_picture(actor, picture_id)
        return _show(actor, _onlooker(actor, to), picture=picture, caption=caption)


def showing_update(*, actor: Member, showing_id: UUID, is_on_display: bool) -> Showing:
    """The shared display has one at a time, until the scene ends."""
    with locked(actor, GMS) as actor:
        showing = get_showing(actor, showing_id)
        if is_on_display == showing.is_on_display:
            return showing
        if showing.to_id:
            problem = "The shared display has only what was shown to everyone."
            raise ValidationError({"is_on_display": problem})
        clear_display(actor.campaign)
        showing.is_on_display = is_on_display
        if is_on_display:
            showing.save(update_fields=["is_on_display"])
            announce(actor.campaign, showing)
        return showing


def showing_take_back(*, actor: Member, showing_id: UUID) -> None:
    """A page that was opened for it stays open."""
    with locked(actor, GMS) as actor:
        get_showing(actor, showing_id).delete()


def _onlooker(actor: Member, member_id: UUID | None) -> Member | None:
    member = onlookers(actor).filter(id=member_id).first() if member_id else None
    if member_id and not member:
        raise ValidationError({"to": "Choose a player or a spectator of this campaign."})
    return member


def _show(
    actor: Member,
    to: Member | None,
    *,
    page: Note | None = None,
    picture: Picture | None = None,
    caption: str = "",
) -> Showing:
    campaign = actor.campaign
    campaign.refresh_from_db(fields=["clock"])  # Opening the page may have moved it on.
    if campaign.showings.count() >= MOST_SHOWINGS:
        problem = f"The log holds at most {MOST_SHOWINGS:,} pages and pictures. Take some back."
        raise ValidationError(problem)
    if to is None:
        clear_display(campaign)
    tool_use(campaign, SHOWINGS_TOOL)
    showing = campaign.showings.create(
        session_id=campaign.live_session_id,
        scene=campaign.scene,
        created_at=campaign.clock,
        shown_by=actor,
        to=to,
        page=page,
        picture=picture,
        caption=caption,
        is_on_display=to is None,
    )
    announce(campaign, showing)
    return showing
