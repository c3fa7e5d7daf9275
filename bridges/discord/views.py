from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page
from accounts.links import is_loopback, shareable_url
from bridges.actions.discord import webhook_greet, webhook_remove, webhook_set
from bridges.discord.access import webhook_of
from bridges.discord.forms import WebhookForm
from bridges.discord.outbox import site_url_of
from campaigns.models import Member
from campaigns.policies import gms_only
from campaigns.views.editing import saves_in_turn


@gms_only
@sensitive_post_parameters("address")
@saves_in_turn
def discord_settings(request: HttpRequest, viewer: Member) -> HttpResponse:
    webhook, here = webhook_of(viewer), shareable_url(request, "/").rstrip("/")
    form = WebhookForm(request.POST if request.method == "POST" else None)
    if webhook:
        form.show(webhook)
    if form.is_valid():
        with errors_shown_on(form):
            changes = form.changes if webhook else form.cleaned_data
            webhook_set(actor=viewer, site_url=here, **changes)
            messages.success(request, "Saved.")
            return redirect("discord_settings", viewer.campaign_id)
    site_url = site_url_of(webhook) if webhook else here
    context = {
        "form": form,
        "webhook": webhook,
        "site_url": site_url,
        "is_local": is_loopback(site_url),
        "is_off": not settings.ROLLBOOK_DISCORD_API,
    }
    return form_page(request, "bridges/discord/settings.html", context)


@gms_only
@require_POST
def discord_greet(request: HttpRequest, viewer: Member) -> HttpResponse:
    with errors_flashed(request):
        webhook_greet(actor=viewer)
    return redirect("discord_settings", viewer.campaign_id)


@gms_only
@require_POST
def discord_remove(request: HttpRequest, viewer: Member) -> HttpResponse:
    webhook_remove(actor=viewer)
    messages.success(request, "Rollbook has forgotten the webhook, and posts nothing more.")
    return redirect("discord_settings", viewer.campaign_id)
