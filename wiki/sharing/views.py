"""A GM's pages for making, copying and revoking public links."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.links import is_loopback, shareable_url
from campaigns.access.notes import get_page
from campaigns.access.sessions import get_session
from campaigns.models import GameSession, Member, Note
from campaigns.policies import gms_only
from wiki.access.public_links import link_to, public_links
from wiki.actions import public_links as actions
from wiki.sharing.lifetime import why_private

PAGE_SIZE = 50


@gms_only
@require_http_methods(["GET", "HEAD", "POST"])
def page_publish(request: HttpRequest, viewer: Member, note_id: UUID) -> HttpResponse:
    page = get_page(viewer, note_id)
    publish = partial(actions.page_publish, actor=viewer, note_id=note_id)
    return _publish(request, viewer, page, page.get_absolute_url(), publish)


@gms_only
@require_http_methods(["GET", "HEAD", "POST"])
def session_publish(request: HttpRequest, viewer: Member, session_id: UUID) -> HttpResponse:
    session = get_session(viewer, session_id)
    publish = partial(actions.session_publish, actor=viewer, session_id=session_id)
    route = "session_record" if session.started_at else "session"
    back = reverse(route, args=[viewer.campaign_id, session_id])
    return _publish(request, viewer, session, back, publish)


@gms_only
@require_safe
def public_link_list(request: HttpRequest, viewer: Member) -> HttpResponse:
    page = Paginator(public_links(viewer), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "origin": shareable_url(request, "/").removesuffix("/")}
    return TemplateResponse(request, "wiki/sharing/list.html", context)


@gms_only
@require_POST
def public_link_revoke(request: HttpRequest, viewer: Member, link_id: UUID) -> HttpResponse:
    actions.public_link_revoke(actor=viewer, link_id=link_id)
    messages.success(request, "The link is revoked.")
    return redirect("public_links", viewer.campaign_id)


def _publish(
    request: HttpRequest,
    viewer: Member,
    subject: Note | GameSession,
    back: str,
    publish: Callable[[], object],
) -> HttpResponse:
    """The page that asks first, and afterwards has the link."""
    problem, status = why_private(subject), HTTPStatus.OK
    if request.method == "POST":
        try:
            publish()
        except ValidationError as error:
            problem, status = error.messages[0], HTTPStatus.BAD_REQUEST
        else:
            return redirect(request.path)
    origin = shareable_url(request, "/").removesuffix("/")
    context = {
        "subject": subject,
        "is_page": isinstance(subject, Note),
        "back": back,
        "problem": problem,
        "link": link_to(viewer, subject),
        "origin": origin,
        "is_loopback": is_loopback(origin),
    }
    return TemplateResponse(request, "wiki/sharing/publish.html", context, status=status)
