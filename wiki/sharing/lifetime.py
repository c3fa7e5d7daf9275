"""A link lasts while its subject is open. It is then deleted, so that it cannot come back."""

from collections.abc import Sequence

from campaigns.models import Campaign, GameSession, Member, Note
from wiki.models import PublicLink
from wiki.models.public_links import PUBLIC_LINKS_TOOL


def why_private(subject: Note | GameSession) -> str:
    """Why it can have no public link, or nothing if it can."""
    if isinstance(subject, GameSession):
        return "" if subject.started_at else "A session has no record until it has started."
    if subject.is_restricted:
        return "Only a page that is for everyone can have a public link."
    return ""


def end_with_pages(writer: Member, notes: Sequence[Note]) -> None:
    if PUBLIC_LINKS_TOOL in writer.campaign.tools_used:
        closed = [note for note in notes if note.is_restricted]
        PublicLink.objects.filter(page__in=closed).delete()


def end_with_session(session: GameSession) -> None:
    PublicLink.objects.filter(session=session).delete()


def end_with_campaign(instance: Campaign, **_: object) -> None:
    """A signal's receiver. Restoring a deleted campaign must not publish anything again."""
    if instance.deleted_at:
        instance.public_links.all().delete()
