from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, form_page
from accounts.policies import SignedInRequest, signed_in
from campaigns.access.members import RESTORABLE_FOR, restorable_memberships
from campaigns.actions.campaigns import (
    campaign_delete,
    campaign_restore,
    campaign_set_archived,
    campaign_update,
)
from campaigns.forms.campaigns import CampaignSettingsForm, DeleteCampaignForm
from campaigns.models import Member
from campaigns.policies import gms_only
from campaigns.views.editing import saves_in_turn


@gms_only
@saves_in_turn
def settings(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = CampaignSettingsForm(request.POST or None, viewer.campaign)
    if form.is_valid():
        with errors_shown_on(form):
            campaign_update(actor=viewer, **form.changes)
            messages.success(request, "The settings are saved.")
            return redirect("campaign_settings", viewer.campaign_id)
    return form_page(request, "campaigns/settings.html", {"form": form})


@gms_only
@require_POST
def set_archived(request: HttpRequest, viewer: Member) -> HttpResponse:
    campaign_set_archived(actor=viewer, archived="archived" in request.POST)
    return redirect("campaign_settings", viewer.campaign_id)


@gms_only
def delete(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = DeleteCampaignForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            campaign = campaign_delete(actor=viewer, **form.cleaned_data)
            messages.success(request, f"{campaign} is deleted.")
            return redirect("deleted_campaigns")
    return form_page(request, "campaigns/delete.html", {"form": form, "days": RESTORABLE_FOR.days})


@signed_in
def deleted(request: SignedInRequest) -> HttpResponse:
    campaigns = [member.campaign for member in restorable_memberships(request.user)]
    deadlines = [(c, c.deleted_at + RESTORABLE_FOR) for c in campaigns if c.deleted_at]
    context = {"deadlines": deadlines, "days": RESTORABLE_FOR.days}
    return TemplateResponse(request, "campaigns/deleted.html", context)


@signed_in
@require_POST
def restore(request: SignedInRequest, campaign_id: UUID) -> HttpResponse:
    campaign = campaign_restore(user=request.user, campaign_id=campaign_id)
    messages.success(request, f"{campaign} is back.")
    return redirect(campaign)
