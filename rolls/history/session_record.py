from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import Http404, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse

from accounts.policies import SignedInRequest
from campaigns.access.sessions import played_sessions
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.access.rolls import see_all, visible_rolls
from rolls.history.exports.markdown import session_format
from rolls.history.exports.streaming import download
from rolls.history.highlights import highlights, who_played
from rolls.history.paging import CURSOR, page_of

PAGE_SIZE = 300  # More than a long evening has, so that a session prints in one go.


@members_only
def session_record(request: SignedInRequest, viewer: Member, session_id: UUID) -> TemplateResponse:
    session = get_object_or_404(played_sessions(viewer), id=session_id)
    rolls, cursor = visible_rolls(viewer).filter(session=session), request.GET.get(CURSOR)
    try:
        page = page_of(viewer, rolls, cursor, size=PAGE_SIZE, oldest_first=True)
    except ValidationError:
        raise Http404 from None
    context = {
        "session": session,
        "people": who_played(viewer, session),
        "highlights": [] if cursor else highlights(viewer, session),
        "rolls": see_all(page.rolls, viewer),
        "is_first_page": not cursor,
        "next_cursor": page.next_cursor,
    }
    return TemplateResponse(request, "rolls/history/session_record.html", context)


@members_only
def session_record_download(
    request: SignedInRequest, viewer: Member, session_id: UUID
) -> StreamingHttpResponse:
    session = get_object_or_404(played_sessions(viewer), id=session_id)
    rolls = visible_rolls(viewer).filter(session=session)
    name = f"{viewer.campaign} session {session.number}"
    return download(session_format(viewer, session), name, {viewer: rolls})
