from contextlib import suppress
from uuid import UUID

from django.http import Http404, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse

from accounts.policies import SignedInRequest
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.history.exports.markdown import session_download
from rolls.history.highlights import highlights, who_played
from rolls.history.log import as_html, place_in_log, read_log
from rolls.history.paging import CURSOR, Place

PAGE_SIZE = 300  # More than a long evening has, so that a session prints in one go.


@members_only
def session_record(request: SignedInRequest, viewer: Member, session_id: UUID) -> TemplateResponse:
    session = get_object_or_404(played_sessions(viewer), id=session_id)
    after = _place(viewer, cursor) if (cursor := request.GET.get(CURSOR)) else None
    entries = read_log(viewer, size=PAGE_SIZE + 1, session=session, after=after, oldest_first=True)
    context = {
        "session": session,
        "people": who_played(viewer, session),
        "highlights": [] if cursor else highlights(viewer, session),
        "log": as_html(viewer, entries[:PAGE_SIZE]),
        "is_first_page": not cursor,
        "next_cursor": entries[PAGE_SIZE - 1].row.id if entries[PAGE_SIZE:] else None,
    }
    return TemplateResponse(request, "rolls/history/session_record.html", context)


@members_only
def session_record_download(
    request: SignedInRequest, viewer: Member, session_id: UUID
) -> StreamingHttpResponse:
    return session_download(viewer, get_object_or_404(played_sessions(viewer), id=session_id))


def _place(viewer: Member, cursor: str) -> Place:
    with suppress(ValueError):
        if place := place_in_log(viewer, UUID(cursor)):
            return place
    raise Http404
