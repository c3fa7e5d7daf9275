"""The requests, and the sides of one, that the table has no room for."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.policies import PageRequest
from campaigns import limits
from campaigns.models import Member
from campaigns.policies import members_only
from rolls.access.outstanding import outstanding
from rolls.access.requests import get_request
from rolls.access.visibility import onlooker
from rolls.table.boards import MOST_ROWS, listed_boards, requests_by_id

REQUESTS_A_PAGE = 20


@members_only
@require_safe
@cache_control(private=True, no_store=True)  # Going Back must not bring a spent key back.
def open_requests(request: PageRequest, viewer: Member) -> HttpResponse:
    """With `?mine`, only those that wait for the viewer."""
    viewer, only_own = _reader(request, viewer), "mine" in request.GET
    ids = [each.request_id for each in outstanding(viewer) if each.own or not only_own]
    page = Paginator(ids, REQUESTS_A_PAGE).get_page(request.GET.get("page"))
    boards = listed_boards(viewer, requests_by_id(viewer.campaign, list(page)), MOST_ROWS)
    title = "Waiting for you" if only_own else "Open requests"
    return _page(request, viewer, title=title, boards=boards, page=page)


@members_only
@require_safe
@cache_control(private=True, no_store=True)
def whole_request(request: PageRequest, viewer: Member, request_id: UUID) -> HttpResponse:
    viewer = _reader(request, viewer)
    boards = listed_boards(viewer, [get_request(viewer, request_id)], limits.SIDES)
    with_rows = [board for board in boards if board.answers or board.awaited]
    return _page(request, viewer, title="The whole request", boards=with_rows)


def _reader(request: PageRequest, viewer: Member) -> Member:
    """A link on the shared display must not open its GM's view."""
    return onlooker(viewer.campaign) if "display" in request.GET else viewer


def _page(request: PageRequest, viewer: Member, **context: object) -> HttpResponse:
    context |= {"viewer": viewer, "on_display": viewer.user_id is None}
    return TemplateResponse(request, "rolls/table/open_requests.html", context)
