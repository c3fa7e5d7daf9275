"""The views of a visitor, who has no account. See also `VisitorMiddleware`."""

from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.links import shareable_url
from accounts.policies import public
from accounts.queues import Queue
from accounts.turns import slow_work
from campaigns.models import Member
from campaigns.pictures.terms import CONTENT_TYPE
from rolls.access.visibility import onlooker
from rolls.history.log import place_in_log
from rolls.history.paging import CURSOR, Place
from wiki.access.public_links import working_link
from wiki.models import PublicLink
from wiki.sharing import contents
from wiki.sharing.images import public_addresses, read_image
from wiki.sharing.publishing import Publisher
from wiki.sharing.stand_ins import StandIns

# However many come, they keep one thread busy, and hold none of the members' turns meanwhile.
VISITS = Queue(for_a_sender=1, for_a_campaign=1, in_all=1, waiting_for_each=256)


@public
@require_safe
def shared(request: HttpRequest, link_secret: str) -> HttpResponse:
    with slow_work(VISITS):
        if not (link := working_link(link_secret)):
            return render(request, "wiki/sharing/gone.html", status=HTTPStatus.NOT_FOUND)
        with timezone.override(link.time_zone):
            return _page(request, link)


@public
@require_safe
def shared_image(
    request: HttpRequest, link_secret: str, piece_id: UUID, image_id: UUID
) -> HttpResponse:
    with slow_work(VISITS):
        if not (link := working_link(link_secret)):
            raise Http404
        viewer = onlooker(link.campaign)
        image = read_image(viewer, contents.piece_of(viewer, link, piece_id), image_id)
        return HttpResponse(image, content_type=CONTENT_TYPE)


def _page(request: HttpRequest, link: PublicLink) -> HttpResponse:
    viewer, after = onlooker(link.campaign), None
    if link.session:
        if (cursor := request.GET.get(CURSOR)) and not (after := _place(viewer, cursor)):
            return redirect(link)  # The entry that the last page ended on has gone.
        found = contents.of_record(viewer, link.session, after)
    else:
        assert link.page
        found = contents.of_page(viewer, link.page)
    hosts = {request.get_host(), urlsplit(shareable_url(request, "/")).netloc}
    stand_ins = StandIns(viewer, link.session)
    publisher = Publisher(stand_ins, public_addresses(link, found.pieces), hosts)
    context = {
        "title": publisher.words(str(link)),
        "campaign_name": publisher.words(link.campaign.name),
        "contents": publisher.html(found.html),
        "is_record": bool(link.session),
        "is_later_page": bool(after),
        "next_cursor": found.next_cursor,
    }
    return render(request, "wiki/sharing/shared.html", context)


def _place(viewer: Member, cursor: str) -> Place | None:
    with suppress(ValueError):
        return place_in_log(viewer, UUID(cursor))
    return None
