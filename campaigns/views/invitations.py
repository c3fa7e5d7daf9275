from uuid import UUID

import segno
from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_flashed, errors_shown_on, form_page, posted
from accounts.forms import NewAccountForm
from accounts.links import is_loopback, shareable_url
from accounts.models import User
from accounts.views.entry import dead_link, secret_link, sign_in_as
from campaigns.access.invitations import get_invitation, get_invitation_by_code
from campaigns.access.members import get_viewer, memberships
from campaigns.actions.invitations import (
    invite_accept,
    invite_create,
    invite_revoke,
    invite_sign_up,
)
from campaigns.models import Member, Role
from campaigns.policies import gms_only


@gms_only
def share(request: HttpRequest, viewer: Member, invitation_id: UUID) -> HttpResponse:
    invitation = get_invitation(viewer, invitation_id)
    link = shareable_url(request, invitation.get_absolute_url())
    context = {
        "invitation": invitation,
        "link": link,
        "is_loopback": is_loopback(link),
        "qr_code": segno.make_qr(link).svg_data_uri(light="white", omitsize=True),
    }
    return TemplateResponse(request, "members/invitation.html", context)


@gms_only
@require_POST
def invite_to_claim(request: HttpRequest, viewer: Member, member_id: UUID) -> HttpResponse:
    with errors_flashed(request):
        invitation = invite_create(actor=viewer, claims_id=member_id)
        return redirect("invitation", viewer.campaign_id, invitation.id)
    return redirect("members", viewer.campaign_id)


@gms_only
@require_POST
def revoke(request: HttpRequest, viewer: Member, invitation_id: UUID) -> HttpResponse:
    invite_revoke(actor=viewer, invitation_id=invitation_id)
    messages.success(request, "The invitation is revoked.")
    return redirect("members", viewer.campaign_id)


@secret_link("Check that you have the whole link, or ask your GM for a new invitation.")
def join(request: HttpRequest, code: str) -> HttpResponse:
    invitation = get_invitation_by_code(code)
    user = request.user if isinstance(request.user, User) else None
    if user and memberships(user).filter(campaign=invitation.campaign).exists():
        messages.info(request, "You are already in this campaign.")
        return redirect("table", invitation.campaign_id)
    if invitation.why_closed:
        return dead_link(request, f"{invitation.why_closed} Ask your GM for another.", status=410)

    form = (Form if user else NewAccountForm)(posted(request))
    if form.is_valid():
        with errors_shown_on(form):
            if user:
                invite_accept(user=user, code=code)
            else:
                user = invite_sign_up(code=code, **form.cleaned_data)
                sign_in_as(request, user)
            return _first_page(get_viewer(user, invitation.campaign_id))
    return form_page(request, "members/join.html", {"form": form, "invitation": invitation})


def _first_page(member: Member) -> HttpResponse:
    if member.role == Role.PLAYER and not member.characters.filter(retired_at=None).exists():
        return redirect("character_create", member.campaign_id)
    return redirect("table", member.campaign_id)
