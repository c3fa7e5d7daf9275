from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.links import shareable_url
from accounts.policies import SignedInRequest, public, signed_in
from campaigns.access.calendar_feeds import feed_of, get_feed_owner
from campaigns.access.sessions import scheduled_sessions
from campaigns.actions.calendar_feeds import calendar_feed_create, calendar_feed_revoke
from campaigns.calendar import calendar_of


@signed_in
@never_cache
def feed_settings(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        calendar_feed_create(user=request.user)
        return redirect("calendar_feed_settings")
    context = {}
    if feed := feed_of(request.user):
        address = shareable_url(request, reverse("calendar_feed", args=[feed.secret]))
        webcal = f"webcal:{address.partition(':')[2]}"
        context = {"address": address, "webcal": webcal, "made_by": feed.made_by}
    return TemplateResponse(request, "campaigns/sessions/calendar.html", context)


@signed_in
@require_POST
def revoke(request: SignedInRequest) -> HttpResponse:
    calendar_feed_revoke(user=request.user)
    messages.success(request, "The old address no longer works.")
    return redirect("calendar_feed_settings")


@public
@require_safe
@never_cache
def feed(request: HttpRequest, secret: str) -> HttpResponse:
    sessions = scheduled_sessions(get_feed_owner(secret))
    calendar = calendar_of(sessions, link=partial(shareable_url, request))
    return HttpResponse(calendar, content_type="text/calendar; charset=utf-8")
