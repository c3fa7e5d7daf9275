from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.cache import get_conditional_response
from django.utils.http import urlencode
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.once.pages import repeatable
from accounts.policies import PageRequest
from campaigns import limits
from campaigns.access.roles import require_player_or_gm
from campaigns.models import Member
from campaigns.pictures.terms import CONTENT_TYPE
from campaigns.policies import gms_only, members_only
from wiki.access.pictures import get_picture, places_of, visible_pictures
from wiki.actions import pictures as actions
from wiki.pictures.encoding import encoded
from wiki.pictures.forms import PictureForm
from wiki.pictures.pruning import IS_USED, UNUSED_KEPT_FOR
from wiki.pictures.storing import room_in

PAGE_SIZE = 24
ORDERS = {"newest": "-added_at", "largest": "-size"}
PLAIN_TEXT = "text/plain; charset=utf-8"


# Browsers ask each time, so that a copy lasts no longer than the right to see it.
@members_only
@require_safe
@cache_control(private=True, no_cache=True)
def picture(request: PageRequest, viewer: Member, picture_id: UUID) -> HttpResponse:
    found = get_picture(viewer, picture_id)
    etag = f'"{found.id}"'  # A picture never changes.
    response = get_conditional_response(request, etag)
    response = response or HttpResponse(found.image, content_type=CONTENT_TYPE)
    response["ETag"] = etag
    return response


@members_only
@require_safe
def picture_page(request: PageRequest, viewer: Member, picture_id: UUID) -> HttpResponse:
    found = get_picture(viewer, picture_id)
    caption = request.GET.get("caption", "")[: limits.LABEL_LENGTH]
    context = {
        "picture": found,
        "markdown": found.markdown(caption),
        "is_new": "caption" in request.GET,
        "places": places_of(viewer, found) if viewer.is_gm else None,
    }
    return TemplateResponse(request, "wiki/pictures/page.html", context)


@gms_only
@require_safe
def picture_list(request: PageRequest, viewer: Member) -> HttpResponse:
    order = "largest" if request.GET.get("order") == "largest" else "newest"
    pictures = visible_pictures(viewer).annotate(is_used=IS_USED).select_related("added_by")
    pages = Paginator(pictures.order_by(ORDERS[order], "id"), PAGE_SIZE)
    context = {
        "page": pages.get_page(request.GET.get("page")),
        "order": order,
        "orders": list(ORDERS),
        "room": room_in(viewer.campaign),
        "days_kept": UNUSED_KEPT_FOR.days,
    }
    return TemplateResponse(request, "wiki/pictures/list.html", context)


@members_only
@repeatable  # The same file gives the same picture, so no key's transaction spans the decoding.
@require_http_methods(["GET", "POST"])
def picture_add(request: PageRequest, viewer: Member) -> HttpResponse:
    """A script gets the Markdown, or the refusal, as plain text. See pictures.js."""
    require_player_or_gm(viewer)
    form = PictureForm(posted(request), request.FILES or None)
    if form.is_valid():
        with errors_shown_on(form):
            file, caption = form.cleaned_data["picture"], form.cleaned_data["caption"]
            added = actions.picture_add(actor=viewer, encoded=encoded(file))
            if request.htmx:
                return HttpResponse(added.markdown(caption), PLAIN_TEXT, HTTPStatus.CREATED)
            return redirect(f"{added.page_url}?{urlencode({'caption': caption})}")
    if request.htmx and form.is_bound:
        problems = " ".join(str(each) for errors in form.errors.values() for each in errors)
        return HttpResponse(problems, PLAIN_TEXT, HTTPStatus.BAD_REQUEST)
    return form_page(request, "wiki/pictures/add.html", {"form": form})


@gms_only
@require_POST
def picture_delete(request: PageRequest, viewer: Member, picture_id: UUID) -> HttpResponse:
    actions.picture_delete(actor=viewer, picture_id=picture_id)
    messages.success(request, "The picture is deleted.")
    return redirect("pictures", viewer.campaign_id)
