"""What a view calls to answer with a stream."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse

from accounts.models import User
from campaigns.access.events import reaching, visible_events
from campaigns.models import Member
from rolls.access.visibility import onlooker
from rolls.live import frames
from rolls.live.delivery import Format, Ticket, replay, standing

TICKET = "rollbook.ticket"


def open_stream(
    request: HttpRequest,
    user: User,
    viewer: Member,
    *,
    format: Format,
    still_valid: Callable[[], bool],
    as_onlooker: bool = False,
) -> HttpResponse:
    """Stream the events after `Last-Event-ID` or `?after=`; with neither, those from now on.

    `request` is Django's own. `still_valid` runs later, in a thread, whenever the user's access
    may have changed; it lives as long as the stream, so it should hold ids and not the request.
    With `?once=1` the answer holds what was missed, and ends.
    """
    cursor = request.headers.get("Last-Event-ID") or request.GET.get("after")
    reader = onlooker(viewer.campaign) if as_onlooker else viewer
    if (position := _position(reader, cursor)) is None:
        return stream_response(frames.RELOAD)
    ticket = Ticket(
        user_id=user.id,
        campaign_id=viewer.campaign_id,
        member_id=viewer.id,
        standing=standing(viewer),
        time_zone=user.time_zone,
        as_onlooker=as_onlooker,
        format=format,
        still_valid=still_valid,
        reach=reaching(reader),
        once="once" in request.GET,
        position=position,
    )
    if not isinstance(request, ASGIRequest):  # Django's test client, which has nothing to keep.
        return stream_response(b"".join(_missed(ticket)))
    if request.method == "GET":
        request.scope[TICKET].append(ticket)
    return stream_response(b"")


def stream_response(content: bytes) -> HttpResponse:
    return HttpResponse(content, headers=frames.HEADERS)


def _missed(ticket: Ticket) -> Iterator[bytes]:
    has_more = True
    while has_more:
        batch, has_more = replay(ticket)
        yield batch


def _position(viewer: Member, cursor: str | None) -> int | None:
    """An empty cursor is from a page that had seen no event. None is for one that is not known."""
    ids = visible_events(viewer).values_list("id", flat=True)
    if cursor is None:
        return ids.last() or 0
    if not cursor:
        return 0
    with suppress(ValidationError):
        return ids.filter(uuid=cursor).first()
    return None
