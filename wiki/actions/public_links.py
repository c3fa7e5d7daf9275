"""Making and revoking public links. A thing has one at most, so asking again gives the same."""

from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.access.notes import get_page
from campaigns.access.sessions import get_session
from campaigns.actions.locking import GMS, locked, now
from campaigns.actions.tools import tool_use
from campaigns.models import GameSession, Member, Note
from wiki.access.public_links import get_public_link
from wiki.models import PublicLink
from wiki.models.public_links import PUBLIC_LINKS_TOOL
from wiki.sharing.lifetime import why_private


def page_publish(*, actor: Member, note_id: UUID) -> PublicLink:
    with locked(actor, GMS) as actor:
        return _publish(actor, "page", get_page(actor, note_id))


def session_publish(*, actor: Member, session_id: UUID) -> PublicLink:
    with locked(actor, GMS) as actor:
        return _publish(actor, "session", get_session(actor, session_id))


def public_link_revoke(*, actor: Member, link_id: UUID) -> None:
    """For good: a later link to the same thing has another address."""
    with locked(actor, GMS, even_if_archived=True) as actor:
        get_public_link(actor, link_id).delete()


def _publish(actor: Member, field: str, subject: Note | GameSession) -> PublicLink:
    if reason := why_private(subject):
        raise ValidationError(reason)
    tool_use(actor.campaign, PUBLIC_LINKS_TOOL)
    defaults = {"created_at": now(), "time_zone": actor.user.time_zone if actor.user else "UTC"}
    link, _ = actor.campaign.public_links.get_or_create(defaults=defaults, **{field: subject})
    return link
