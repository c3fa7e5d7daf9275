from django.db.models import Q, QuerySet

from campaigns.models import Event, Member


def reaching(viewer: Member) -> Q:
    """The query for `Event.reaches`."""
    return Q() if viewer.is_gm else Q(is_public=True) | Q(members__contains=[viewer.id])


def visible_events(viewer: Member) -> QuerySet[Event]:
    """Oldest first."""
    return viewer.campaign.events.filter(reaching(viewer)).order_by("id")


def latest_cursor(viewer: Member) -> str:
    """Where a page's stream starts. Read it before the content, so that nothing is missed."""
    return str(visible_events(viewer).values_list("uuid", flat=True).last() or "")
