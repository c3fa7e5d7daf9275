from django.db.models import Q, QuerySet

from campaigns.models import Event, Member


def visible_events(viewer: Member) -> QuerySet[Event]:
    """The query for `Event.reaches`, oldest first."""
    events = viewer.campaign.events.order_by("id")
    if viewer.is_gm:
        return events
    return events.filter(Q(is_public=True) | Q(members__contains=[viewer.id]))


def latest_cursor(viewer: Member) -> str:
    """Where a page's stream starts. Read it before the content, so that nothing is missed."""
    return str(visible_events(viewer).values_list("uuid", flat=True).last() or "")
