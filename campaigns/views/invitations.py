from uuid import UUID

import segno
from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from accounts.form_handling import errors_shown_on, form_page, posted
from accounts.forms import NewAccountForm
from accounts.links import is_loopback, shareable_url
from accounts.models import User
from accounts.views.entry import dead_link, secret_link, sign_in_as
from campaigns.access.invitations import get_invitation, get_invitation_by_code
from campaigns.access.members import get_viewer
from campaigns.access.places import own_place
from campaigns.actions.invitations import (
    invite_accept,
    invite_revoke,
    invite_sign_up,
)
from campaigns.models import Member
from campaigns.policies import gms_only
from campaigns.views.newcomers import first_page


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
def revoke(request: HttpRequest, viewer: Member, invitation_id: UUID) -> HttpResponse:
    if get_invitation(viewer, invitation_id).revoked_at:
        messages.warning(request, "That invitation has already been revoked.")
    else:
        invite_revoke(actor=viewer, invitation_id=invitation_id)
        messages.success(request, "The invitation is revoked.")
    return redirect("members", viewer.campaign_id)


@secret_link("Check that you have the whole link, or ask your GM for a new invitation.")
def join(request: HttpRequest, code: str) -> HttpResponse:
    invitation = get_invitation_by_code(code)
    user = request.user if isinstance(request.user, User) else None
    own = own_place(user, invitation.campaign) if user else None
    is_member = own is not None and not own.left_at
    if is_member and not invitation.offers_a_place:
        closed = f" {invitation.why_closed}" if invitation.claims else ""
        messages.info(request, f"You are already in this campaign.{closed}")
        return redirect("table", invitation.campaign_id)
    if why_closed := invitation.why_closed_to(own):
        return dead_link(request, f"{why_closed} Ask your GM for another.", status=410)

    form = (Form if user else NewAccountForm)(posted(request))
    if form.is_valid():
        with errors_shown_on(form):
            if user:
                invite_accept(user=user, code=code)
            else:
                user = invite_sign_up(code=code, **form.cleaned_data)
                sign_in_as(request, user)
            member = get_viewer(user, invitation.campaign_id)
            if is_member:
                messages.success(request, f"{invitation.claims}’s place is now yours.")
            elif member.name != str(user):
                messages.info(request, f"Someone here has your name, so you are {member}.")
            return first_page(member)
    context = {"form": form, "invitation": invitation, "member": own if is_member else None}
    return form_page(request, "members/join.html", context)
