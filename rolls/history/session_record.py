from contextlib import suppress
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse

from accounts.links import shareable_url
from accounts.policies import SignedInRequest
from campaigns.access.sessions import played_sessions
from campaigns.models import GameSession, Member
from campaigns.policies import members_only
from rolls.access.rolls import visible_rolls
from rolls.history.exports.markdown import session_download
from rolls.history.highlights import highlights
from rolls.history.log import as_html, place_in_log, read_record
from rolls.history.paging import CURSOR, Place
from rolls.history.participants import attendance
from rolls.history.players_version import FOR_PLAYERS, is_players_version, reader_of
from rolls.history.scene_headings import Headings
from rolls.history.totals import totals

PAGE_SIZE = 300  # More than a long evening has, so that a session prints in one go.


@members_only
def session_record(request: SignedInRequest, viewer: Member, session_id: UUID) -> TemplateResponse:
    session = get_object_or_404(played_sessions(viewer), id=session_id)
    reader = reader_of(request, viewer)
    after = _place(reader, cursor) if (cursor := request.GET.get(CURSOR)) else None
    entries = read_record(reader, session, size=PAGE_SIZE + 1, after=after)
    shown = entries[:PAGE_SIZE]
    context = {
        "session": session,
        "reader": reader,
        "for_players": is_players_version(reader),
        "version": urlencode(FOR_PLAYERS) if is_players_version(reader) else "",
        "log": list(zip(map(Headings().above, shown), as_html(reader, shown), strict=True)),
        "has_rolls": visible_rolls(reader).filter(session=session).exists(),
        "is_first_page": not cursor,
        "next_cursor": entries[PAGE_SIZE - 1].row.id if entries[PAGE_SIZE:] else None,
        **({} if cursor else _summary(reader, session)),
    }
    return TemplateResponse(request, "rolls/history/session_record.html", context)


@members_only
def session_record_download(
    request: SignedInRequest, viewer: Member, session_id: UUID
) -> StreamingHttpResponse:
    session = get_object_or_404(played_sessions(viewer), id=session_id)
    origin = shareable_url(request, "/").removesuffix("/")
    return session_download(reader_of(request, viewer), session, origin)


def _summary(reader: Member, session: GameSession) -> dict[str, object]:
    return {
        "totals": totals(reader, session),
        "attendance": attendance(reader, session),
        "highlights": highlights(reader, session),
    }


def _place(viewer: Member, cursor: str) -> Place:
    with suppress(ValueError):
        if place := place_in_log(viewer, UUID(cursor)):
            return place
    raise Http404
