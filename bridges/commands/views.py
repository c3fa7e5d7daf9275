from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.links import shareable_url
from accounts.once.pages import shown_once
from accounts.policies import SignedInRequest, public, signed_in
from bridges.actions.discord_links import (
    CODE_MINUTES,
    channel_untie,
    discord_code_create,
    discord_unlink,
)
from bridges.commands.access import link_of, tied_channels
from bridges.commands.answering import answer, note_answer
from bridges.commands.receiving import LARGEST_BODY, RefusedError, received
from bridges.commands.registering import install_url
from campaigns.models import Member
from campaigns.policies import gms_only

REPEAT = "Rollbook-Repeat"  # A header: this interaction has had a public answer before.


@public
@csrf_exempt
@require_POST
def interactions(request: HttpRequest) -> HttpResponse:
    """`bridges.commands.asgi` stands in front of this, and keeps Discord's deadline."""
    site_url = shareable_url(request, "/").rstrip("/")
    try:
        interaction = received(request.headers, request.read(LARGEST_BODY + 1), site_url)
    except RefusedError as error:
        return error.response
    answered = answer(interaction)
    is_repeat = note_answer(interaction, answered)
    return JsonResponse(answered, headers={REPEAT: "true"} if is_repeat else None)


@signed_in
@never_cache
def link(request: SignedInRequest) -> HttpResponse:
    template = "bridges/commands/link.html"
    context = {"link": link_of(request.user), "is_off": _is_off(), "minutes": CODE_MINUTES}
    if request.method != "POST" or context["link"]:
        return TemplateResponse(request, template, context)
    code = discord_code_create(user=request.user)
    return shown_once(request, template, context | {"code": code}, afterwards="discord_link")


@signed_in
@require_POST
def unlink(request: SignedInRequest) -> HttpResponse:
    discord_unlink(user=request.user)
    messages.success(request, "No Discord user can act for your account now.")
    return redirect("discord_link")


@gms_only
@require_safe
def channels(request: HttpRequest, viewer: Member) -> HttpResponse:
    context = {
        "channels": tied_channels(viewer),
        "is_off": _is_off(),
        "install_url": install_url(),
    }
    return TemplateResponse(request, "bridges/commands/channels.html", context)


@gms_only
@require_POST
def untie(request: HttpRequest, viewer: Member) -> HttpResponse:
    if channel_untie(actor=viewer, number=request.POST.get("channel", "")):
        messages.success(request, "The channel is untied.")
    else:
        messages.warning(request, "That channel was already untied.")
    return redirect("discord_channels", viewer.campaign_id)


def _is_off() -> bool:
    return not settings.ROLLBOOK_DISCORD_PUBLIC_KEY
